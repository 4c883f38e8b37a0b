export type { MoveOptions, Pressed } from "./commands.js";
export { HitpointError, MovesRefused } from "./errors.js";
export type { Handles, ManyMoves } from "./frames/columns.js";
export type { Misprediction, Predicted } from "./prediction/predicted.js";
export type {
  Actor,
  ActorInfo,
  ActorPatch,
  Box,
  Capsule,
  Character,
  Circle,
  Collider,
  ColliderInfo,
  ColliderPatch,
  Command,
  Contact,
  Controller,
  Correction,
  Cylinder,
  Despawned,
  EditedCollider,
  Event as ContactEvent,
  Explanation,
  FieldError,
  GroupInfo,
  Heightfield,
  Hit,
  Hull,
  LevelInfo,
  LevelPatch,
  LevelSpec,
  Mesh,
  PlayerInfo,
  PlayerMessage,
  Point,
  Polygon,
  Polyline,
  Pose,
  Presence,
  Profile,
  ProfileChanged,
  ProfileInfo,
  ProfilePatch,
  ProfilesChanged,
  Query,
  QueryResult,
  Segment,
  Shape,
  Side,
  Signalled,
  Sphere,
  Stance,
  State,
  SubscriptionInfo,
  SubscriptionState,
  SurveyedCollider,
  SurveyResult,
  Tiles,
  TokenAnswer,
} from "./protocol.generated.js";
export type { Filters, QueryOptions, Subject } from "./queries.js";
export type { Reply } from "./reply.js";
export type { LevelActor } from "./rest/actor.js";
export type { Batch } from "./rest/batch.js";
export { Client, type ClientOptions } from "./rest/client.js";
export type { Level } from "./rest/level.js";
export type { OnTouch, Target, Touch } from "./stream/handlers.js";
export type { Status } from "./stream/link.js";
export type { Handler } from "./stream/listeners.js";
export type { StreamOptions, Watched } from "./stream/options.js";
export { type RayHits, type SentCommand, Stream } from "./stream/stream.js";
export type { Tick } from "./tick.js";
export type { Group, Named, Rotation, Vector } from "./values.js";
