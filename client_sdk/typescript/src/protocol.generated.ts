// Generated from protocol/spec by `make generate`. Don't edit it.

export type Shape =
  Point | Segment | Circle | Sphere | Box | Capsule | Polygon | Polyline | Tiles | Cylinder | Hull | Mesh | Heightfield;
export type Query = Overlap | Raycast | Sweep | Nearest | Slide | Explain;
export type Command =
  | Spawn
  | Move
  | Update
  | SetCells
  | Despawn
  | Ask
  | Step
  | Signal
  | Send
  | SetWatch
  | Resolve
  | Survey
  | Acknowledge
  | Input
  | Impulse
  | ReadScenery;
export type JsonValue = unknown;

export interface Models {
  Acknowledge?: Acknowledge;
  Actor?: Actor;
  ActorInfo?: ActorInfo;
  ActorPatch?: ActorPatch;
  Ask?: Ask;
  Batch?: Batch;
  BatchAnswer?: BatchAnswer;
  BatchRequest?: BatchRequest;
  Bounce?: Bounce;
  Box?: Box;
  Capsule?: Capsule;
  Character?: Character;
  Circle?: Circle;
  Collider?: Collider;
  ColliderInfo?: ColliderInfo;
  ColliderPatch?: ColliderPatch;
  Contact?: Contact;
  Controller?: Controller;
  Correction?: Correction;
  Crushed?: Crushed;
  Cylinder?: Cylinder;
  Despawn?: Despawn;
  Despawned?: Despawned;
  Done?: Done;
  EditedCollider?: EditedCollider;
  ErrorMessage?: ErrorMessage;
  Event?: Event;
  Explain?: Explain;
  Explanation?: Explanation;
  Failure?: Failure;
  FieldError?: FieldError;
  Filter?: Filter;
  Ground?: Ground;
  GroupInfo?: GroupInfo;
  Heightfield?: Heightfield;
  Hello?: Hello;
  Hit?: Hit;
  Hull?: Hull;
  Impulse?: Impulse;
  Input?: Input;
  JsonValue?: JsonValue;
  LevelInfo?: LevelInfo;
  LevelPatch?: LevelPatch;
  LevelSettings?: LevelSettings;
  LevelSpec?: LevelSpec;
  Mesh?: Mesh;
  Move?: Move;
  MoveResult?: MoveResult;
  MovesResult?: MovesResult;
  Nearest?: Nearest;
  Overlap?: Overlap;
  Page?: Page;
  PlayerInfo?: PlayerInfo;
  PlayerMessage?: PlayerMessage;
  Point?: Point;
  Polygon?: Polygon;
  Polyline?: Polyline;
  Pose?: Pose;
  Presence?: Presence;
  Problem?: Problem;
  Profile?: Profile;
  ProfileChanged?: ProfileChanged;
  ProfileInfo?: ProfileInfo;
  ProfilePatch?: ProfilePatch;
  ProfilesChanged?: ProfilesChanged;
  QueryResult?: QueryResult;
  Raycast?: Raycast;
  RaysResult?: RaysResult;
  ReadScenery?: ReadScenery;
  Refusal?: Refusal;
  RefusedRow?: RefusedRow;
  Reply?: Reply;
  Resolve?: Resolve;
  ResolveResult?: ResolveResult;
  Resume?: Resume;
  SceneryCollider?: SceneryCollider;
  SceneryResult?: SceneryResult;
  SceneryUpdate?: SceneryUpdate;
  Segment?: Segment;
  Send?: Send;
  SetCells?: SetCells;
  SetWatch?: SetWatch;
  ShapeQuery?: ShapeQuery;
  Side?: Side;
  Signal?: Signal;
  Signalled?: Signalled;
  Slide?: Slide;
  Spawn?: Spawn;
  Sphere?: Sphere;
  Stance?: Stance;
  StanceCollider?: StanceCollider;
  StandingContact?: StandingContact;
  State?: State;
  Step?: Step;
  StepResult?: StepResult;
  StreamAddress?: StreamAddress;
  SubscriptionInfo?: SubscriptionInfo;
  SubscriptionRequest?: SubscriptionRequest;
  SubscriptionState?: SubscriptionState;
  SubscriptionTicks?: SubscriptionTicks;
  Survey?: Survey;
  SurveyResult?: SurveyResult;
  SurveyedCollider?: SurveyedCollider;
  Sweep?: Sweep;
  TableLink?: TableLink;
  TablePart?: TablePart;
  TickMessage?: TickMessage;
  Tiles?: Tiles;
  TokenAnswer?: TokenAnswer;
  TokenRequest?: TokenRequest;
  Update?: Update;
  Watch?: Watch;
  Welcome?: Welcome;
  Shape?: Shape;
  Query?: Query;
  Command?: Command;
}
/**
 * Tells a subscription that its ticks up to this one have been handled, so that they don't come again.
 */
export interface Acknowledge {
  op: "ack";
  tick: number;
}
export interface Actor {
  id: string | number;
  position: number[];
  rotation?: (number | number[]) | null;
  scale?: number;
  colliders: Collider[];
  /**
   * Two static actors never meet. A static actor can still be moved.
   */
  static?: boolean;
  enabled?: boolean;
  data?: unknown;
  public?: unknown;
  /**
   * The subject of the player token that controls it.
   */
  owner?: (string | number) | null;
  /**
   * Sweeps its path between ticks. Unless given, it follows `despawn_on_enter`.
   */
  continuous?: boolean | null;
  /**
   * The server moves it, in units a second.
   */
  velocity?: number[] | null;
  acceleration?: number[] | null;
  /**
   * Seconds of level time until the server removes it.
   */
  lifetime?: number | null;
  /**
   * A bullet or a pickup: its earliest contact, sensors aside, removes it.
   */
  despawn_on_enter?: boolean;
  /**
   * Ids of actors that it never meets, such as its shooter's.
   */
  ignore?: (string | number)[];
  /**
   * Moves are cut to this many units a second.
   */
  max_speed?: number | null;
  character?: Character | null;
  /**
   * It is moved by inputs. `velocity` is then what it starts with.
   */
  controller?: Controller | null;
  /**
   * The one of its controller's that it starts in.
   */
  stance?: (string | number) | null;
  /**
   * It pushes the actors that it blocks, and that don't block it, when it moves or turns into them.
   */
  pushes?: boolean;
  /**
   * A character that stands on it goes with it.
   */
  carries?: boolean;
  bounce?: Bounce | null;
}
export interface Collider {
  /**
   * Unique in its actor.
   */
  name?: string | number;
  channel?: string | number;
  shape: Shape;
  /**
   * From the actor's position, in the actor's frame: it turns and scales with the actor.
   */
  offset?: number[] | null;
  rotation?: (number | number[]) | null;
  /**
   * In the collider's frame. It blocks only a mover that comes from that side, and started clear of it.
   */
  one_way?: number[] | null;
  enabled?: boolean;
  data?: unknown;
}
export interface Point {
  type: "point";
}
export interface Segment {
  type: "segment";
  start: number[];
  end: number[];
}
export interface Circle {
  type: "circle";
  radius: number;
}
export interface Sphere {
  type: "sphere";
  radius: number;
}
export interface Box {
  type: "box";
  /**
   * Full extents, centred on the collider.
   */
  size: number[];
  /**
   * Keeps the box from turning. Its offset still turns with the actor.
   */
  axis_aligned?: boolean;
}
export interface Capsule {
  type: "capsule";
  radius: number;
  /**
   * From tip to tip, along local y.
   */
  height: number;
}
export interface Polygon {
  type: "polygon";
  /**
   * A simple outline, convex or concave, in either winding.
   */
  points: number[][];
}
export interface Polyline {
  type: "polyline";
  points: number[][];
}
export interface Tiles {
  type: "tiles";
  cell_size: number[];
  /**
   * A cell that isn't zero is solid. Cell 0, 0 spans from the origin to `cell_size`, and rows go along +y.
   */
  rows: number[][];
}
export interface Cylinder {
  type: "cylinder";
  radius: number;
  /**
   * Along local y.
   */
  height: number;
}
export interface Hull {
  type: "hull";
  /**
   * The shape is their convex hull, which may be flat.
   */
  points: number[][];
}
/**
 * A two-sided surface, with no inside.
 */
export interface Mesh {
  type: "mesh";
  vertices: number[][];
  /**
   * Three indexes into `vertices` each. Degenerate triangles are skipped.
   */
  triangles: number[][];
  /**
   * A whole number for each triangle, such as its material. Hits, events and ground carry it as `value`.
   */
  values?: number[] | null;
}
export interface Heightfield {
  type: "heightfield";
  /**
   * Along x and along z.
   */
  cell_size: number[];
  /**
   * `heights[row][column]` is y at x = column * cell_size[0], z = row * cell_size[1].
   */
  heights: number[][];
  /**
   * A whole number for each cell, such as its material: as `values[row][column]`, or in one list, row after row.
   */
  values?: (number[] | number[][]) | null;
}
/**
 * How a blocked actor walks.
 */
export interface Character {
  /**
   * +y unless given. A y-down game gives `[0, -1]`.
   */
  up?: number[] | null;
  /**
   * The highest step that it climbs.
   */
  step_height?: number;
  /**
   * How far one move follows the ground down. Unless given, down any slope that it can walk, and `step_height`.
   */
  snap_distance?: number | null;
  /**
   * The steepest ground that it stands on, in radians.
   */
  max_slope?: number;
  /**
   * Moves are cut to this many units a second downward. Ten times the actor's `max_speed` unless given.
   */
  max_fall_speed?: number | null;
  /**
   * A player's moves may turn it any way. Otherwise they only turn it about `up`.
   */
  can_tilt?: boolean | null;
}
/**
 * An actor that has one is moved by inputs, one each tick.
 */
export interface Controller {
  /**
   * Units a second, at a `direction` of length 1.
   */
  speed: number;
  /**
   * Units a second squared, in speeding up, turning and stopping. Instant unless given.
   */
  acceleration?: number | null;
  /**
   * How well it steers in the air, from 0 for not at all to 1 for as on the ground.
   */
  air_control?: number;
  /**
   * How fast an impulse dies away on the ground. Unless given, `acceleration`, or else four times `speed`.
   */
  braking?: number | null;
  /**
   * Units a second squared, against `character.up`.
   */
  gravity?: number;
  jump_speed?: number;
  /**
   * What is left of a jump's upward speed when `jump` is let go. Below 1, a tap is a short hop.
   */
  jump_cut?: number;
  /**
   * For this many seconds after it has walked off a ledge, it can still jump.
   */
  coyote_time?: number;
  max_fall_speed?: number | null;
  stances?: {
    [k: string]: Stance;
  };
}
/**
 * A way of moving, such as crouching or climbing. What it leaves out is as in its controller.
 */
export interface Stance {
  speed?: number | null;
  acceleration?: number | null;
  air_control?: number | null;
  braking?: number | null;
  gravity?: number | null;
  jump_speed?: number | null;
  jump_cut?: number | null;
  coyote_time?: number | null;
  max_fall_speed?: number | null;
  /**
   * By the names of the actor's colliders.
   */
  colliders?: {
    [k: string]: StanceCollider;
  } | null;
  /**
   * It lasts only while the actor touches one of these channels.
   */
  within?: (string | number)[] | null;
}
/**
 * What a stance changes of one collider.
 */
export interface StanceCollider {
  shape?: Shape | null;
  offset?: number[] | null;
  rotation?: (number | number[]) | null;
  enabled?: boolean | null;
}
/**
 * What a blocker does to a flying actor's `velocity`.
 */
export interface Bounce {
  /**
   * The part of the velocity that points into the surface is reversed, and scaled by this.
   */
  restitution?: number;
  /**
   * The part along the surface loses this times that change, and never turns back.
   */
  friction?: number;
}
/**
 * An actor as it is now: `velocity` has changed with its flight, and `lifetime` is what is left.
 */
export interface ActorInfo {
  id: string;
  position: number[];
  rotation: number | number[];
  scale: number;
  colliders: ColliderInfo[];
  /**
   * Two static actors never meet. A static actor can still be moved.
   */
  static: boolean;
  enabled: boolean;
  data?: unknown;
  public?: unknown;
  /**
   * The subject of the player token that controls it.
   */
  owner?: string | null;
  /**
   * Sweeps its path between ticks. Unless given, it follows `despawn_on_enter`.
   */
  continuous?: boolean | null;
  /**
   * The server moves it, in units a second.
   */
  velocity?: number[] | null;
  acceleration?: number[] | null;
  /**
   * Seconds of level time until the server removes it.
   */
  lifetime?: number | null;
  /**
   * A bullet or a pickup: its earliest contact, sensors aside, removes it.
   */
  despawn_on_enter: boolean;
  /**
   * Ids of actors that it never meets, such as its shooter's.
   */
  ignore: string[];
  /**
   * Moves are cut to this many units a second.
   */
  max_speed?: number | null;
  character?: Character | null;
  /**
   * It is moved by inputs. `velocity` is then what it starts with.
   */
  controller?: Controller | null;
  /**
   * The one of its controller's that it starts in.
   */
  stance?: string | null;
  /**
   * It pushes the actors that it blocks, and that don't block it, when it moves or turns into them.
   */
  pushes: boolean;
  /**
   * A character that stands on it goes with it.
   */
  carries: boolean;
  bounce?: Bounce | null;
  /**
   * Addresses it in binary frames.
   */
  handle: number;
  /**
   * It outlasts a restart: its level is stored, and no batch spawned it.
   */
  stored: boolean;
  /**
   * For an actor with a controller: the last input that was run.
   */
  n?: number | null;
  /**
   * For a character: whether it stands on ground.
   */
  grounded?: boolean | null;
  ground?: Ground | null;
}
export interface ColliderInfo {
  /**
   * Unique in its actor.
   */
  name: string;
  channel: string;
  shape: Shape;
  offset: number[];
  rotation: number | number[];
  /**
   * In the collider's frame. It blocks only a mover that comes from that side, and started clear of it.
   */
  one_way?: number[] | null;
  enabled: boolean;
  data?: unknown;
  /**
   * Addresses it in binary frames.
   */
  handle: number;
}
/**
 * What a character stands on.
 */
export interface Ground {
  actor: string;
  collider: string;
  /**
   * The character's own `up` on the edge of a step.
   */
  normal: number[];
  /**
   * Of tiles or a heightfield: the column and the row.
   */
  cell?: number[] | null;
  /**
   * Of a mesh: an index into its `triangles`.
   */
  triangle?: number | null;
  /**
   * The tile's number, or that cell's or triangle's entry in the shape's `values`.
   */
  value?: number | null;
}
export interface ActorPatch {
  /**
   * An edit places the actor as a teleport does.
   */
  position?: number[] | null;
  rotation?: (number | number[]) | null;
  scale?: number | null;
  static?: boolean | null;
  enabled?: boolean | null;
  data?: unknown;
  public?: unknown;
  owner?: (string | number) | null;
  continuous?: boolean | null;
  velocity?: number[] | null;
  acceleration?: number[] | null;
  lifetime?: number | null;
  despawn_on_enter?: boolean | null;
  ignore?: (string | number)[] | null;
  max_speed?: number | null;
  character?: Character | null;
  controller?: Controller | null;
  pushes?: boolean | null;
  carries?: boolean | null;
  bounce?: Bounce | null;
}
export interface Ask {
  op: "query";
  query: Query;
}
/**
 * What do I touch, here or `offset` further on? Deepest first.
 */
export interface Overlap {
  /**
   * Every group but sensors, unless given.
   */
  groups?: (string | number)[] | null;
  ignore?: (string | number)[];
  /**
   * Sees the level as it was at that tick. A fraction blends between two.
   */
  at_tick?: number | null;
  /**
   * Its own colliders are never hit.
   */
  actor?: (string | number) | null;
  /**
   * One of the actor's colliders. Unless given, all but its sensors.
   */
  collider?: (string | number) | null;
  shape?: Shape | null;
  position?: number[] | null;
  rotation?: (number | number[]) | null;
  type: "overlap";
  offset?: number[] | null;
  /**
   * Channels that hide things. It hits only colliders of which some can be seen from the subject's position.
   */
  occluded_by?: (string | number)[] | null;
  /**
   * Gives a hit for each cell or triangle that the subject touches, and not only one for each collider.
   */
  parts?: boolean;
  limit?: number;
}
/**
 * What does this line hit? Nearest first.
 */
export interface Raycast {
  /**
   * Every group but sensors, unless given.
   */
  groups?: (string | number)[] | null;
  ignore?: (string | number)[];
  /**
   * Sees the level as it was at that tick. A fraction blends between two.
   */
  at_tick?: number | null;
  type: "raycast";
  origin: number[];
  /**
   * Of any length.
   */
  direction: number[];
  /**
   * Unbounded unless given.
   */
  max_distance?: number | null;
  limit?: number;
}
/**
 * What do I hit on the way? Nearest first.
 */
export interface Sweep {
  /**
   * Every group but sensors, unless given.
   */
  groups?: (string | number)[] | null;
  ignore?: (string | number)[];
  /**
   * Sees the level as it was at that tick. A fraction blends between two.
   */
  at_tick?: number | null;
  /**
   * Its own colliders are never hit.
   */
  actor?: (string | number) | null;
  /**
   * One of the actor's colliders. Unless given, all but its sensors.
   */
  collider?: (string | number) | null;
  shape?: Shape | null;
  position?: number[] | null;
  rotation?: (number | number[]) | null;
  type: "sweep";
  motion: number[];
  limit?: number;
}
/**
 * What is closest? Nearest first.
 */
export interface Nearest {
  /**
   * Every group but sensors, unless given.
   */
  groups?: (string | number)[] | null;
  ignore?: (string | number)[];
  /**
   * Sees the level as it was at that tick. A fraction blends between two.
   */
  at_tick?: number | null;
  /**
   * Its own colliders are never hit.
   */
  actor?: (string | number) | null;
  /**
   * One of the actor's colliders. Unless given, all but its sensors.
   */
  collider?: (string | number) | null;
  shape?: Shape | null;
  position?: number[] | null;
  rotation?: (number | number[]) | null;
  type: "nearest";
  /**
   * Channels that hide things. It hits only colliders of which some can be seen from the subject's position.
   */
  occluded_by?: (string | number)[] | null;
  /**
   * Unbounded unless given.
   */
  max_distance?: number | null;
  limit?: number;
}
/**
 * Where do I end up, sliding along these groups? Hits come as they are met.
 */
export interface Slide {
  /**
   * Every group but sensors, unless given.
   */
  groups?: (string | number)[] | null;
  ignore?: (string | number)[];
  /**
   * Sees the level as it was at that tick. A fraction blends between two.
   */
  at_tick?: number | null;
  /**
   * Its own colliders are never hit.
   */
  actor?: (string | number) | null;
  /**
   * One of the actor's colliders. Unless given, all but its sensors.
   */
  collider?: (string | number) | null;
  shape?: Shape | null;
  position?: number[] | null;
  rotation?: (number | number[]) | null;
  type: "slide";
  motion: number[];
  /**
   * An actor's own, unless given.
   */
  character?: Character | null;
  limit?: number;
}
/**
 * Why do these two touch, or not?
 */
export interface Explain {
  /**
   * Every group but sensors, unless given.
   */
  groups?: (string | number)[] | null;
  ignore?: (string | number)[];
  /**
   * Sees the level as it was at that tick. A fraction blends between two.
   */
  at_tick?: number | null;
  type: "explain";
  a: string | number;
  b: string | number;
  limit?: number;
}
export interface Batch {
  type: "batch";
  /**
   * Asks for a reply. It has to rise within a stream.
   */
  seq?: number | null;
  /**
   * With false, a batch whose results are all empty gets no reply: a tick's `ack` covers its `seq` instead.
   */
  reply?: boolean;
  commands: Command[];
}
export interface Spawn {
  op: "spawn";
  actor: Actor;
  /**
   * The actor outlives the stream or subscription that spawns it. In a stored level, it is stored.
   */
  keep?: boolean;
}
export interface Move {
  op: "move";
  actor: string | number;
  /**
   * Moves that collider within its actor instead: `position` and `by` are then about its offset.
   */
  collider?: (string | number) | null;
  position?: number[] | null;
  by?: number[] | null;
  /**
   * With `collider`, another name for `position`.
   */
  offset?: number[] | null;
  rotation?: (number | number[]) | null;
  scale?: number | null;
  /**
   * No sweep, no blocking, no speed limit and no blending.
   */
  teleport?: boolean;
  /**
   * Passes down through the one-way colliders that the actor stands on.
   */
  drop?: boolean | null;
}
export interface Update {
  op: "update";
  actor: string | number;
  collider?: (string | number) | null;
  set: ActorPatch | ColliderPatch;
}
export interface ColliderPatch {
  channel?: (string | number) | null;
  shape?: Shape | null;
  offset?: number[] | null;
  rotation?: (number | number[]) | null;
  one_way?: number[] | null;
  enabled?: boolean | null;
  data?: unknown;
}
/**
 * Changes some tiles, or some of a heightfield's heights. It changes all of them or none.
 */
export interface SetCells {
  op: "set_cells";
  actor: string | number;
  /**
   * It can be left out for an actor's only collider, its only tiles or heightfield, or the one named `body`.
   */
  collider?: (string | number) | null;
  /**
   * Each is a column, a row, and the new `rows[row][column]` or `heights[row][column]`. The last for a cell wins.
   */
  cells: number[][];
}
export interface Despawn {
  op: "despawn";
  actor: string | number;
}
export interface Step {
  op: "step";
}
/**
 * Passes `data`, such as "I fire", to the backends in the next tick.
 */
export interface Signal {
  op: "signal";
  actor: string | number;
  data?: unknown;
  /**
   * The tick that the player was drawing. It may have a fraction.
   */
  view_tick?: number | null;
}
/**
 * Passes `data` to players, in the `messages` of their next tick.
 */
export interface Send {
  op: "send";
  /**
   * Subjects. All players, unless given.
   */
  to?: (string | number)[] | null;
  data?: unknown;
}
export interface SetWatch {
  actors?: (string | number)[] | null;
  groups?: (string | number)[] | null;
  op: "watch";
}
/**
 * Asks for the handles that binary frames go by. The result is `{"handles": [...]}`, in the order asked.
 */
export interface Resolve {
  op: "resolve";
  actors: (string | number)[];
  /**
   * Asks for the handle of each actor's collider of this name instead.
   */
  collider?: (string | number) | null;
}
/**
 * For tools that draw a level: what has changed among its colliders since this stream last asked.
 */
export interface Survey {
  op: "survey";
}
/**
 * What a player presses for one tick. The actor needs a `controller`.
 */
export interface Input {
  op: "input";
  actor: string | number;
  /**
   * It has to rise from one of the actor's inputs to the next. Unless given, it is the next number.
   */
  n?: number | null;
  /**
   * In the level's axes. It is cut to length 1, and under gravity its part along `up` is ignored.
   */
  direction?: number[] | null;
  /**
   * The rotation about `up` in radians, or a 2D actor's rotation. Unless given, the actor doesn't turn.
   */
  yaw?: number | null;
  jump?: boolean;
  /**
   * Passes down through the one-way colliders that it stands on.
   */
  drop?: boolean;
  /**
   * Like the rest, it is held for one tick: an input without it asks for no stance.
   */
  stance?: (string | number) | null;
  data?: unknown;
  /**
   * With `data`: the tick that the player was drawing, as in a signal.
   */
  view_tick?: number | null;
}
/**
 * Adds to an actor's velocity, for knock-back and jump pads.
 */
export interface Impulse {
  op: "impulse";
  actor: string | number;
  velocity: number[];
}
/**
 * For a client that predicts an actor: the next installment of the colliders that stop it or hold it.
 */
export interface ReadScenery {
  op: "scenery";
  actor: string | number;
  /**
   * Starts again from nothing.
   */
  restart?: boolean;
}
export interface BatchAnswer {
  tick: number;
  /**
   * One for each command. A step's result is its tick message.
   */
  results: (Done | Refusal | MoveResult | QueryResult | ResolveResult | TickMessage)[];
}
/**
 * The command was applied, and there is nothing to add.
 */
export interface Done {}
/**
 * The command changed nothing.
 */
export interface Refusal {
  error: Problem;
  /**
   * For a player's move of its own actor: where that really is.
   */
  correction?: Correction | null;
}
/**
 * An RFC 9457 problem document.
 */
export interface Problem {
  type: string;
  title: string;
  status: number;
  detail: string;
  /**
   * Stable, for programs. `detail` is for people.
   */
  code: string;
  errors?: FieldError[] | null;
}
export interface FieldError {
  /**
   * A path into the input, such as `colliders[0].shape.radius`.
   */
  field: string;
  message: string;
}
/**
 * The server changed a move that was asked for, or moved the actor on account of a blocker.
 */
export interface Correction {
  actor: string;
  position: number[];
  /**
   * Given when a turn was refused: the rotation that stands.
   */
  rotation?: number | number[] | null;
  reason: "blocked" | "too_fast" | "pushed" | "carried" | "bounced";
  /**
   * True if a move that was blocked was cut by a speed limit as well.
   */
  too_fast?: boolean | null;
  /**
   * The error's code, if a player's move was refused and not made at all.
   */
  refused?: string | null;
  seq?: number | null;
  hits: Hit[];
  grounded: boolean;
  ground?: Ground | null;
}
export interface Hit {
  actor: string;
  collider: string;
  channel: string;
  data?: unknown;
  collider_data?: unknown;
  public?: unknown;
  /**
   * Of tiles or a heightfield: the column and the row.
   */
  cell?: number[] | null;
  /**
   * Of a mesh: an index into its `triangles`.
   */
  triangle?: number | null;
  /**
   * The tile's number, or that cell's or triangle's entry in the shape's `values`.
   */
  value?: number | null;
  point: number[];
  /**
   * For an overlap, from the subject to the hit. Otherwise the hit surface's, facing the subject.
   */
  normal: number[];
  depth?: number | null;
  distance?: number | null;
  started_inside?: boolean | null;
}
/**
 * The server changed the move.
 */
export interface MoveResult {
  correction: Correction;
}
/**
 * In Python it is true if anything was hit, and is a sequence of its `hits`.
 */
export interface QueryResult {
  tick: number;
  hit: boolean;
  hits: Hit[];
  /**
   * There were more hits than `limit`.
   */
  truncated: boolean;
  /**
   * `at_tick` was outside the history, and `tick` was used.
   */
  clamped?: boolean | null;
  /**
   * Where a slide ends.
   */
  position?: number[] | null;
  grounded?: boolean | null;
  ground?: Ground | null;
  /**
   * From `explain`: one for each pair of colliders. Those that touch come first, and then the nearest.
   */
  pairs?: Explanation[] | null;
  /**
   * From `explain`: the limit that the last tick's pass went over.
   */
  overloaded_by?: string | null;
}
export interface Explanation {
  a: Side;
  b: Side;
  /**
   * Whether the pass gives this pair a contact.
   */
  touching: boolean;
  /**
   * The first thing that keeps them apart.
   */
  code:
    "touching" | "same_actor" | "disabled" | "filtered" | "static" | "scenery" | "ignored" | "separated" | "occluded";
  /**
   * Everything that does, in words.
   */
  reason: string;
  /**
   * The distance between the shapes, negative where they overlap. Two pieces of scenery have none.
   */
  gap?: number | null;
}
export interface Side {
  actor: string;
  collider: string;
  channel: string;
  data?: unknown;
  collider_data?: unknown;
  public?: unknown;
  /**
   * Of tiles or a heightfield: the column and the row.
   */
  cell?: number[] | null;
  /**
   * Of a mesh: an index into its `triangles`.
   */
  triangle?: number | null;
  /**
   * The tile's number, or that cell's or triangle's entry in the shape's `values`.
   */
  value?: number | null;
}
export interface ResolveResult {
  /**
   * In the order asked.
   */
  handles: number[];
}
export interface TickMessage {
  type: "tick";
  tick: number;
  /**
   * Exits, then enters, then stays.
   */
  events: Event[];
  poses?: Pose[];
  gone?: string[];
  corrections?: Correction[];
  crushed?: Crushed[];
  despawned?: Despawned[];
  signals?: Signalled[];
  /**
   * Of the controlled actors that a player owns, or that a watch lists by id.
   */
  states?: State[];
  scenery?: SceneryUpdate[];
  /**
   * For a player: what backends have sent it, in order.
   */
  messages?: PlayerMessage[];
  /**
   * For a backend: the players who have come and gone, in order.
   */
  players?: Presence[];
  /**
   * The batches up to this `seq` have been applied. Those that got no reply had only empty results.
   */
  ack?: number | null;
  overloaded?: boolean;
  /**
   * The limit that the pass went over. Pairs in the pile-up get no enters meanwhile.
   */
  overloaded_by?: string | null;
  /**
   * Another part of this tick follows. Join the parts' lists in order.
   */
  more?: boolean;
}
/**
 * An exit has the contact's last point, normal, depth and part. A stay carries no `data` or `public`.
 */
export interface Event {
  a: Side;
  b: Side;
  /**
   * Lies in both shapes.
   */
  point: number[];
  /**
   * A unit vector. Moving `b` by `normal * depth` parts the two.
   */
  normal: number[];
  depth: number;
  type: "enter" | "stay" | "exit";
  reason?: ("removed" | "disabled" | "filtered" | "separated" | "occluded") | null;
  /**
   * For a swept enter: how far through the tick the two met, from 0 to 1.
   */
  fraction?: number | null;
}
export interface Pose {
  actor: string;
  position: number[];
  rotation: number | number[];
  scale: number;
  public?: unknown;
  /**
   * Of an actor that has a controller.
   */
  velocity?: number[] | null;
  stance?: string | null;
  /**
   * It has been teleported since its last pose, so don't blend from that one.
   */
  teleported?: boolean | null;
  /**
   * The server ran two of its inputs in this tick.
   */
  caught_up?: boolean | null;
}
/**
 * An actor is caught in a blocker, and has nowhere to go.
 */
export interface Crushed {
  actor: string;
  by: string;
}
/**
 * The server removed an actor.
 */
export interface Despawned {
  actor: string;
  reason: "lifetime" | "hit" | "out_of_bounds";
}
/**
 * A signal, with its actor's pose: at the end of the tick for a player's, and at that command for a backend's.
 */
export interface Signalled {
  actor: string;
  position: number[];
  rotation: number | number[];
  scale: number;
  data?: unknown;
  /**
   * The player who sent it.
   */
  subject?: string | null;
  /**
   * The tick that the player was drawing, cut to what its round trip and `view_delay` allow. It suits `at_tick`.
   */
  view_tick?: number | null;
}
/**
 * A controlled actor at the end of a tick. It is all that its next input starts from.
 */
export interface State {
  actor: string;
  position: number[];
  rotation: number | number[];
  scale: number;
  /**
   * Of the last input that was run, and 0 before the first.
   */
  n: number;
  /**
   * Its own, without that of the ground that carries it.
   */
  velocity: number[];
  ground: Ground | null;
  stance: string | null;
  /**
   * The part of `velocity` that came from an impulse or a platform.
   */
  momentum: number[];
  /**
   * For this many more inputs it can jump, even with no ground.
   */
  coyote_ticks: number;
  /**
   * It is rising from a jump that `jump_cut` can cut short.
   */
  jumping: boolean;
  teleported: boolean;
  /**
   * The inputs that are waiting to be run.
   */
  queued: number;
}
/**
 * What has changed since the stream was last told. Apply its fields in this order.
 */
export interface SceneryUpdate {
  actor: string;
  /**
   * Forget all colliders and tables.
   */
  first?: boolean;
  /**
   * The actor's controller, as a memory image in base64.
   */
  controller?: string | null;
  /**
   * With `controller`: the names of its stances, which the module numbers from 1.
   */
  stances?: string[] | null;
  /**
   * At the end of an update without `more`, a table is dropped unless a collider or a kept table names it.
   */
  tables?: TablePart[];
  removed?: number[];
  colliders?: SceneryCollider[];
  /**
   * Each is a row, `pushes`, `carries`, a position of 3, a quaternion, a scale, and any one-way direction.
   */
  moved?: number[][];
  /**
   * There is more than one update takes. Later ticks bring it, and asking brings it sooner.
   */
  more?: boolean;
}
/**
 * Some of a shape's table, which is a memory image. The parts of one table come in order.
 */
export interface TablePart {
  key: string;
  size: number;
  start: number;
  /**
   * In base64.
   */
  content: string;
  /**
   * With a table's last part. Tiles and heightfields are trees of small tables, so that an edit sends only a few.
   */
  links?: TableLink[];
}
/**
 * A pointer from one table to another, which came before it.
 */
export interface TableLink {
  /**
   * The offset of the 8 bytes that take the other's address.
   */
  at: number;
  key: string;
}
export interface SceneryCollider {
  /**
   * Its number. It replaces any collider that had this number.
   */
  row: number;
  actor: string;
  collider: string;
  /**
   * The module's `Blocker` struct in base64, without its trailing zeros.
   */
  blocker: string;
  /**
   * The key of the table that its shape points at, if it has one.
   */
  table?: string | null;
}
/**
 * What a backend sent to a player.
 */
export interface PlayerMessage {
  data?: unknown;
}
/**
 * A player's first stream has opened, or its last has ended.
 */
export interface Presence {
  subject: string;
  connected: boolean;
}
export interface BatchRequest {
  commands: Command[];
  /**
   * Runs the commands as that subscription's own: it has what they spawn, and takes their `ack` and `watch`.
   */
  subscription?: (string | number) | null;
  /**
   * As the subscription's PUT was given. The batch is refused once that holder has been replaced.
   */
  holder?: (string | number) | null;
}
export interface Contact {
  a: Side;
  b: Side;
  /**
   * Lies in both shapes.
   */
  point: number[];
  /**
   * A unit vector. Moving `b` by `normal * depth` parts the two.
   */
  normal: number[];
  depth: number;
}
/**
 * A collider that has changed only by `set_cells`. It has a new label, and is otherwise as it was.
 */
export interface EditedCollider {
  label: number;
  /**
   * Its last label, which isn't among those `removed`.
   */
  was: number;
  /**
   * As `set_cells` takes them.
   */
  cells: number[][];
}
/**
 * A message was refused whole, or commands failed in a batch that has no `seq`.
 */
export interface ErrorMessage {
  type: "error";
  /**
   * That of the refused batch, which gets no other reply.
   */
  seq?: number | null;
  status: number;
  title: string;
  code: string;
  detail: string;
  errors?: FieldError[] | null;
  /**
   * The commands that failed, up to 100; the rest of the batch was applied. `code` is then the first one's.
   */
  failures?: Failure[] | null;
}
export interface Failure {
  /**
   * The command's place in its batch.
   */
  index: number;
  /**
   * For packed moves: the row that was refused.
   */
  row?: number | null;
  error: Problem;
  /**
   * For a player's move of its own actor: where that really is.
   */
  correction?: Correction | null;
}
/**
 * What a query may hit.
 */
export interface Filter {
  /**
   * Every group but sensors, unless given.
   */
  groups?: (string | number)[] | null;
  ignore?: (string | number)[];
  /**
   * Sees the level as it was at that tick. A fraction blends between two.
   */
  at_tick?: number | null;
}
export interface GroupInfo {
  channel: string;
  order: number;
  colliders: number;
}
export interface Hello {
  type: "hello";
  /**
   * The API key, or a player's or a viewer's token.
   */
  token?: string | null;
  encoding?: "json" | "binary";
  /**
   * Stays are sent on the ticks whose number this divides. 0 means never.
   */
  stay_every?: number;
  /**
   * Sends a message for a tick with no news too.
   */
  every_tick?: boolean;
  watch?: Watch | null;
  /**
   * For a backend or a viewer, in place of `watch`: it gets this player's events, poses and corrections.
   */
  as_player?: (string | number) | null;
  poses?: boolean;
  /**
   * Poses are brought up to date on the ticks whose number this divides.
   */
  pose_every?: number;
  /**
   * A resumed stream keeps its watch and its other options.
   */
  resume?: Resume | null;
  /**
   * For a backend: the name of the subscription to hold. It is made if need be.
   */
  subscription?: (string | number) | null;
}
/**
 * Keeps the events in which either side is a listed actor or group. With neither list, it keeps all.
 */
export interface Watch {
  actors?: (string | number)[] | null;
  groups?: (string | number)[] | null;
}
export interface Resume {
  stream: string;
  /**
   * The last tick received in full, or the first welcome's.
   */
  tick: number;
  /**
   * The `seq` of the last reply received, or 0.
   */
  seq?: number;
}
export interface LevelInfo {
  /**
   * Ticks a second. Each adds `1 / tick_rate` seconds of level time, on either clock.
   */
  tick_rate: number;
  /**
   * A manual clock ticks on `step`.
   */
  clock: "fixed" | "manual";
  /**
   * Stops a fixed clock. Commands and queries still work, and so does `step`.
   */
  paused: boolean;
  /**
   * A contact lasts until its gap is wider than this, against flicker.
   */
  exit_margin: number;
  /**
   * How far from a blocker a blocked move ends.
   */
  skin: number;
  /**
   * How far back `at_tick` can look. Each second costs memory for each collider that moves.
   */
  history_seconds: number;
  /**
   * Seconds that a controlled actor waits for a late input, and the most inputs that it keeps waiting.
   */
  input_grace: number;
  /**
   * How many seconds behind its latest tick a player may draw. With its round trip, this limits its `view_tick`.
   */
  view_delay: number;
  /**
   * The level is deleted after this many seconds with no stream and no request.
   */
  idle_timeout?: number | null;
  /**
   * The server writes all that is done to it to a file, for `hitpoint replay`. It is fixed at its creation.
   */
  record: boolean;
  /**
   * Tells tools, such as the viewer, to draw a 2D level with +y downward. It changes no result.
   */
  y_down?: boolean | null;
  id: string;
  dimensions: 2 | 3;
  /**
   * False on a server whose store is `memory`.
   */
  stored: boolean;
  /**
   * The name of the file that it is being recorded to.
   */
  recording?: string | null;
  tick: number;
  actors: number;
  colliders: number;
  contacts: number;
  /**
   * The mean time of its last 30 ticks, with sending their news. Its budget is `1 / tick_rate`.
   */
  tick_seconds: number;
  /**
   * The limit that its last tick's pass went over.
   */
  overloaded_by?: string | null;
  stream_url: string;
}
export interface LevelPatch {
  tick_rate?: number | null;
  clock?: ("fixed" | "manual") | null;
  paused?: boolean | null;
  exit_margin?: number | null;
  skin?: number | null;
  history_seconds?: number | null;
  input_grace?: number | null;
  view_delay?: number | null;
  idle_timeout?: number | null;
  y_down?: boolean | null;
}
export interface LevelSettings {
  /**
   * Ticks a second. Each adds `1 / tick_rate` seconds of level time, on either clock.
   */
  tick_rate?: number;
  /**
   * A manual clock ticks on `step`.
   */
  clock?: "fixed" | "manual";
  /**
   * Stops a fixed clock. Commands and queries still work, and so does `step`.
   */
  paused?: boolean;
  /**
   * A contact lasts until its gap is wider than this, against flicker.
   */
  exit_margin?: number;
  /**
   * How far from a blocker a blocked move ends.
   */
  skin?: number;
  /**
   * How far back `at_tick` can look. Each second costs memory for each collider that moves.
   */
  history_seconds?: number;
  /**
   * Seconds that a controlled actor waits for a late input, and the most inputs that it keeps waiting.
   */
  input_grace?: number;
  /**
   * How many seconds behind its latest tick a player may draw. With its round trip, this limits its `view_tick`.
   */
  view_delay?: number;
  /**
   * The level is deleted after this many seconds with no stream and no request.
   */
  idle_timeout?: number | null;
  /**
   * The server writes all that is done to it to a file, for `hitpoint replay`. It is fixed at its creation.
   */
  record?: boolean;
  /**
   * Tells tools, such as the viewer, to draw a 2D level with +y downward. It changes no result.
   */
  y_down?: boolean | null;
}
/**
 * What creates a level, and what a level file holds.
 */
export interface LevelSpec {
  /**
   * Ticks a second. Each adds `1 / tick_rate` seconds of level time, on either clock.
   */
  tick_rate?: number;
  /**
   * A manual clock ticks on `step`.
   */
  clock?: "fixed" | "manual";
  /**
   * Stops a fixed clock. Commands and queries still work, and so does `step`.
   */
  paused?: boolean;
  /**
   * A contact lasts until its gap is wider than this, against flicker.
   */
  exit_margin?: number;
  /**
   * How far from a blocker a blocked move ends.
   */
  skin?: number;
  /**
   * How far back `at_tick` can look. Each second costs memory for each collider that moves.
   */
  history_seconds?: number;
  /**
   * Seconds that a controlled actor waits for a late input, and the most inputs that it keeps waiting.
   */
  input_grace?: number;
  /**
   * How many seconds behind its latest tick a player may draw. With its round trip, this limits its `view_tick`.
   */
  view_delay?: number;
  /**
   * The level is deleted after this many seconds with no stream and no request.
   */
  idle_timeout?: number | null;
  /**
   * The server writes all that is done to it to a file, for `hitpoint replay`. It is fixed at its creation.
   */
  record?: boolean;
  /**
   * Tells tools, such as the viewer, to draw a 2D level with +y downward. It changes no result.
   */
  y_down?: boolean | null;
  /**
   * The version of the level file's format.
   */
  format?: 1;
  /**
   * Generated unless given.
   */
  id?: (string | number) | null;
  /**
   * Required, unless `copy_of` is given.
   */
  dimensions?: (2 | 3) | null;
  /**
   * The five default profiles unless given. With `copy_of`, they are set on top of the original's.
   */
  profiles?: {
    [k: string]: Profile;
  } | null;
  actors?: Actor[];
  /**
   * Starts from that level's settings, profiles and actors. What is given here is added.
   */
  copy_of?: (string | number) | null;
  /**
   * It outlasts a restart, if the server has a store. A copy doesn't inherit this.
   */
  stored?: boolean;
}
export interface Profile {
  /**
   * The group's number, fixed at its creation: the lowest that is free, unless given. It is not a priority.
   */
  order?: number | null;
  enabled?: boolean;
  /**
   * A pair is tested only if each side lists the other. `"*"` is every channel, later ones too.
   */
  collides_with?: (string | number)[];
  /**
   * Channels that stop this one's moves. It is one-sided, and apart from `collides_with`.
   */
  blocked_by?: (string | number)[];
  /**
   * For zones: it gives events, never blocks or uses up a bullet, and queries skip it unless they name it.
   */
  sensor?: boolean;
  /**
   * For a sensor: channels that hide things. It touches a collider only while it can see some of it.
   */
  occluded_by?: (string | number)[];
  /**
   * What the sensor would see from up to this far to the side counts as seen.
   */
  peek?: number;
  /**
   * Seconds for which what was seen stays so.
   */
  linger?: number;
}
/**
 * Some rows of packed moves were refused. The others were applied.
 */
export interface MovesResult {
  /**
   * The first 100.
   */
  refused: RefusedRow[];
  refused_count: number;
}
export interface RefusedRow {
  error: Problem;
  /**
   * For a player's move of its own actor: where that really is.
   */
  correction?: Correction | null;
  row: number;
}
export interface Page {
  items: unknown[];
  /**
   * Pass it as `cursor` to get the next page. The last page has null.
   */
  next: string | null;
}
export interface PlayerInfo {
  subject: string;
  /**
   * Its round trip in seconds, or null until one has been measured.
   */
  rtt: number | null;
  /**
   * The ids of those that it owns.
   */
  actors: string[];
}
export interface ProfileChanged {
  channel: string;
  order: number;
  enabled: boolean;
  collides_with: string[];
  blocked_by: string[];
  sensor: boolean;
  occluded_by?: string[];
  peek?: number;
  linger?: number;
  /**
   * Pairs in which only one side lists the other, and which therefore never meet.
   */
  warnings: string[];
}
export interface ProfileInfo {
  channel: string;
  order: number;
  enabled: boolean;
  collides_with: string[];
  blocked_by: string[];
  sensor: boolean;
  occluded_by?: string[];
  peek?: number;
  linger?: number;
}
export interface ProfilePatch {
  order?: number | null;
  enabled?: boolean | null;
  collides_with?: (string | number)[] | null;
  blocked_by?: (string | number)[] | null;
  sensor?: boolean | null;
  occluded_by?: (string | number)[] | null;
  peek?: number | null;
  linger?: number | null;
}
export interface ProfilesChanged {
  /**
   * The profiles that were named, as they are now.
   */
  items: ProfileInfo[];
  /**
   * Pairs in which only one side lists the other, and which therefore never meet.
   */
  warnings: string[];
}
/**
 * Of packed rays. Their hits are in a section of the reply's frame.
 */
export interface RaysResult {
  tick: number;
  /**
   * How many there were.
   */
  rays: number;
  /**
   * The same number, if any hit a cell or a triangle. The frame then has a section of their parts too.
   */
  parts?: number | null;
  /**
   * `at_tick` was outside the history, and `tick` was used.
   */
  clamped?: boolean | null;
}
export interface Reply {
  type: "reply";
  seq: number;
  tick: number;
  /**
   * One for each command.
   */
  results: (
    | Done
    | Refusal
    | MoveResult
    | QueryResult
    | ResolveResult
    | StepResult
    | SurveyResult
    | SceneryResult
    | MovesResult
    | RaysResult
  )[];
}
/**
 * On a stream, where the tick itself comes before the reply.
 */
export interface StepResult {
  tick: number;
}
export interface SurveyResult {
  tick: number;
  /**
   * It is this stream's first, so forget the colliders of any other.
   */
  first: boolean;
  /**
   * Labels.
   */
  removed: number[];
  /**
   * Those that are new to this stream.
   */
  colliders: SurveyedCollider[];
  edited?: EditedCollider[];
  /**
   * There are more new colliders than one answer takes. Ask again.
   */
  more: boolean;
  /**
   * Pose records in base64, of the colliders that are new or have moved: a label, and its pose in the level.
   */
  poses: string;
  /**
   * Event records in base64, of the pairs that touched at the last tick, up to 20,000.
   */
  contacts: string;
}
export interface SurveyedCollider {
  /**
   * Stands for the collider as it is now. Any edit but a move gives it another.
   */
  label: number;
  actor: string;
  collider: string;
  channel: string;
  /**
   * Its channel's.
   */
  order: number;
  shape: Shape;
  static: boolean;
  /**
   * It and its actor both are.
   */
  enabled: boolean;
}
export interface SceneryResult {
  actor: string;
  /**
   * Forget all colliders and tables.
   */
  first?: boolean;
  /**
   * The actor's controller, as a memory image in base64.
   */
  controller?: string | null;
  /**
   * With `controller`: the names of its stances, which the module numbers from 1.
   */
  stances?: string[] | null;
  /**
   * At the end of an update without `more`, a table is dropped unless a collider or a kept table names it.
   */
  tables?: TablePart[];
  removed?: number[];
  colliders?: SceneryCollider[];
  /**
   * Each is a row, `pushes`, `carries`, a position of 3, a quaternion, a scale, and any one-way direction.
   */
  moved?: number[][];
  /**
   * There is more than one update takes. Later ticks bring it, and asking brings it sooner.
   */
  more?: boolean;
  tick: number;
  state: State;
  /**
   * Of the last input that the server has accepted, whether or not it has run.
   */
  last_n: number;
  /**
   * A native library has to be of this version, or it would misread the memory images.
   */
  controller_version: string;
}
/**
 * Its subject is an `actor`, or a `shape` at a `position`.
 */
export interface ShapeQuery {
  /**
   * Every group but sensors, unless given.
   */
  groups?: (string | number)[] | null;
  ignore?: (string | number)[];
  /**
   * Sees the level as it was at that tick. A fraction blends between two.
   */
  at_tick?: number | null;
  /**
   * Its own colliders are never hit.
   */
  actor?: (string | number) | null;
  /**
   * One of the actor's colliders. Unless given, all but its sensors.
   */
  collider?: (string | number) | null;
  shape?: Shape | null;
  position?: number[] | null;
  rotation?: (number | number[]) | null;
}
export interface StandingContact {
  a: Side;
  b: Side;
  /**
   * Lies in both shapes.
   */
  point: number[];
  /**
   * A unit vector. Moving `b` by `normal * depth` parts the two.
   */
  normal: number[];
  depth: number;
  /**
   * On a binary stream: the two colliders' handles, as its packed events will have them.
   */
  handles?: number[] | null;
}
/**
 * All that a player is told of its level.
 */
export interface StreamAddress {
  id: string;
  stream_url: string;
}
export interface SubscriptionInfo {
  name: string;
  epoch: string;
  /**
   * The last tick that was acknowledged, or the level's when the subscription was made. Read on from there.
   */
  tick: number;
  expires_after: number;
  watch: Watch;
  /**
   * A socket holds it, or a request is waiting for its ticks.
   */
  attached: boolean;
  /**
   * What it keeps of the ticks that haven't been acknowledged.
   */
  backlog_bytes: number;
  /**
   * Whether anything has been acknowledged yet. Until then, the contacts are news to its reader.
   */
  acknowledged: boolean;
  /**
   * It takes the place of one that lapsed, so ticks are missing. True until the first acknowledgement.
   */
  lapsed: boolean;
}
/**
 * A subscription that exists keeps what is left out.
 */
export interface SubscriptionRequest {
  watch?: Watch | null;
  /**
   * Seconds with no reader after which it ends. It starts as 300.
   */
  expires_after?: number | null;
  /**
   * A random id for the reader that makes this request. It replaces the holder before it.
   */
  holder?: (string | number) | null;
}
export interface SubscriptionState {
  name: string;
  epoch: string;
  /**
   * The last tick that was acknowledged, or the level's when the subscription was made. Read on from there.
   */
  tick: number;
  expires_after: number;
  watch: Watch;
  /**
   * A socket holds it, or a request is waiting for its ticks.
   */
  attached: boolean;
  /**
   * What it keeps of the ticks that haven't been acknowledged.
   */
  backlog_bytes: number;
  /**
   * Whether anything has been acknowledged yet. Until then, the contacts are news to its reader.
   */
  acknowledged: boolean;
  /**
   * It takes the place of one that lapsed, so ticks are missing. True until the first acknowledgement.
   */
  lapsed: boolean;
  tick_rate: number;
  dimensions: 2 | 3;
  /**
   * The watched pairs that touched at `tick`. They count as entered.
   */
  contacts: Contact[];
}
export interface SubscriptionTicks {
  epoch: string;
  /**
   * Those with news, oldest first, with no stays or poses.
   */
  ticks: TickMessage[];
  /**
   * The answer has reached its size, and more ticks are waiting.
   */
  more?: boolean;
}
export interface TokenAnswer {
  token: string;
  stream_url: string;
  /**
   * Seconds since 1970.
   */
  expires_at: number;
}
export interface TokenRequest {
  role: "player" | "viewer";
  /**
   * Who it is for. A player needs one: it controls the actors whose `owner` this is.
   */
  subject?: (string | number) | null;
  /**
   * Seconds.
   */
  expires_in?: number;
  /**
   * For a player: it may read the colliders that stop or hold its actors, which it needs in order to predict them.
   */
  predict?: boolean;
}
export interface Welcome {
  type: "welcome";
  stream: string;
  /**
   * Changes when the level is started again, and its handles with it.
   */
  epoch: string;
  /**
   * The tick messages that follow have higher numbers.
   */
  tick: number;
  tick_rate: number;
  dimensions: 2 | 3;
  resumed: boolean;
  /**
   * The watched pairs that already touch. They count as entered. Empty when `resumed`.
   */
  contacts: StandingContact[];
  /**
   * For a player: how many messages it may send in a second.
   */
  max_messages?: number | null;
  /**
   * For a player: how large each may be.
   */
  max_message_bytes?: number | null;
  /**
   * Its subscription has acknowledged ticks before, so the enters of `contacts` have been handled.
   */
  acknowledged?: boolean;
  /**
   * Its subscription had lapsed and starts again here, so ticks are missing.
   */
  lapsed?: boolean;
  /**
   * Another welcome follows, with more of the contacts.
   */
  more?: boolean;
}
