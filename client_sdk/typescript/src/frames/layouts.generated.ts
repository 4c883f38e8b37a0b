// Generated from protocol/spec by `make generate`. Don't edit it.
export const MAGIC = 20552 as const;
export const VERSION = 1 as const;
export const ALIGNMENT = 8 as const;
export const Kind = {"batch":1,"tick":2,"reply":3} as const;
export const Tag = {"commands":1,"moves":2,"rays":3,"input":4,"fields":16,"forget":17,"labels":18,"events":19,"names":20,"poses":21,"ray_hits":22,"ack":23,"state":24,"details":25,"ray_parts":26} as const;
export const BATCH_FLAGS = {"no_reply":1} as const;
export const TICK_FLAGS = {"more":1} as const;
export const MOVES_FLAGS = {"positions":1,"rotations":2,"scales":4,"relative":8,"teleport":16,"colliders":32} as const;
export const RAYS_FLAGS = {"one_distance":1} as const;
export const INPUT_FLAGS = {"jump":1,"drop":2,"yaw":4,"direction":8} as const;
export const STATE_FLAGS = {"jumping":1,"teleported":2} as const;
export const DETAILS_FLAGS = {"teleported":2,"caught_up":4,"controlled":8} as const;
export const EVENT_TYPES = ["enter","stay","exit"] as const;
export const EXIT_REASONS = [null,"removed","disabled","filtered","separated","occluded"] as const;
// Each record's size and the offsets of its fields, by the level's dimensions.
export const HEADER = {"2":{"size":16,"magic":0,"version":2,"kind":3,"dimensions":4,"flags":5,"number":8},"3":{"size":16,"magic":0,"version":2,"kind":3,"dimensions":4,"flags":5,"number":8}} as const;
export const SECTION = {"2":{"size":8,"tag":0,"flags":2,"length":4},"3":{"size":8,"tag":0,"flags":2,"length":4}} as const;
export const RAYS = {"2":{"size":8,"count":0,"filter_length":4},"3":{"size":8,"count":0,"filter_length":4}} as const;
export const INPUT = {"2":{"size":34,"n":0,"direction":8,"yaw":24,"actor_length":32},"3":{"size":42,"n":0,"direction":8,"yaw":32,"actor_length":40}} as const;
export const EVENT = {"2":{"size":104,"type":0,"reason":1,"channel_a":2,"channel_b":3,"flags":4,"actor_a":8,"actor_b":16,"collider_a":24,"collider_b":32,"label_a":40,"label_b":48,"point":56,"normal":72,"depth":88,"fraction":96},"3":{"size":120,"type":0,"reason":1,"channel_a":2,"channel_b":3,"flags":4,"actor_a":8,"actor_b":16,"collider_a":24,"collider_b":32,"label_a":40,"label_b":48,"point":56,"normal":80,"depth":104,"fraction":112}} as const;
export const POSE = {"2":{"size":40,"actor":0,"position":8,"rotation":24,"scale":32},"3":{"size":72,"actor":0,"position":8,"rotation":32,"scale":64}} as const;
export const RAY_HIT = {"2":{"size":72,"distance":0,"actor":8,"collider":16,"label":24,"point":32,"normal":48,"started_inside":64},"3":{"size":88,"distance":0,"actor":8,"collider":16,"label":24,"point":32,"normal":56,"started_inside":80}} as const;
export const PART = {"2":{"size":16,"column":0,"row":4,"value":8},"3":{"size":16,"column":0,"row":4,"value":8}} as const;
export const STATE = {"2":{"size":96,"n":0,"position":8,"velocity":24,"momentum":40,"normal":56,"rotation":72,"scale":80,"queued":88,"coyote_ticks":92,"flags":94},"3":{"size":152,"n":0,"position":8,"velocity":32,"momentum":56,"normal":80,"rotation":104,"scale":136,"queued":144,"coyote_ticks":148,"flags":150}} as const;
export const DETAILS = {"2":{"size":16,"actor":0,"flags":8,"stance_length":12},"3":{"size":16,"actor":0,"flags":8,"stance_length":12}} as const;
