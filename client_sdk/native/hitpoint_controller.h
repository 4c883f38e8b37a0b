// Hitpoint's character controller, for clients that predict. It is C11, and compiles as C++ too.
// Generated from the controller's kernels by `make controller`. Don't edit it.
//
// The library allocates nothing and keeps no state, so different predictions can run on different threads. It checks
// no index or pointer. README.md, beside this file, says how to fill a HitpointPrediction from a level's stream.

#ifndef HITPOINT_CONTROLLER_H
#define HITPOINT_CONTROLLER_H

#include <assert.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

// That of the library whose structs these are.
#define HITPOINT_CONTROLLER_VERSION "cce8dd8ee3f59b46"

// The address of a memory image has to be a multiple of this.
#define HITPOINT_IMAGE_ALIGNMENT 32

// A point of the shape is scaled, then rotated, then moved to `position`.
typedef struct HitpointPose {
    double position[3];
    double rotation[4];
    double scale;
} HitpointPose;
static_assert(sizeof(HitpointPose) == 64, "HitpointPose must not be packed");

typedef struct HitpointGround {
    // The obstacle's, or -1.
    int64_t item;
    double normal[3];
} HitpointGround;
static_assert(sizeof(HitpointGround) == 32, "HitpointGround must not be packed");

typedef struct HitpointState {
    HitpointPose pose;
    // In 2D, the rotation.
    double angle;
    double velocity[3];
    // The part of `velocity` that came from an impulse or from a platform, which steering leaves alone.
    double momentum[3];
    HitpointGround ground;
    int64_t stance;
    // For this many more inputs it may jump, though it has left the ground.
    int64_t coyote_ticks;
    // It is rising from a jump that can be cut short.
    bool jumping;
} HitpointState;
static_assert(sizeof(HitpointState) == 176, "HitpointState must not be packed");

typedef struct HitpointInput {
    double direction[3];
    double yaw;
    int64_t stance;
    // It gives a `yaw`.
    bool turns;
    bool jump;
    bool drop;
} HitpointInput;
static_assert(sizeof(HitpointInput) == 48, "HitpointInput must not be packed");

// A convex shape is a core grown by `radius`. Every shape's core lies within `centre` plus or minus `half`.
typedef struct HitpointShape {
    int64_t kind;
    double centre[3];
    double half[3];
    double radius;
    // Of a HULL's or PARTS' struct, which is immutable and shared.
    int64_t address;
} HitpointShape;
static_assert(sizeof(HitpointShape) == 72, "HitpointShape must not be packed");

// A collider of the mover, or an obstacle. The two meet if their masks share a bit.
typedef struct HitpointPiece {
    HitpointShape shape;
    HitpointPose pose;
    // The channels that block a mover's collider, or an obstacle's own channel.
    int64_t mask;
    // The caller's name for it. A tie goes to the lower.
    int64_t item;
    // For an obstacle that blocks from one side only, a unit vector toward that side. Otherwise ZERO.
    double one_way[3];
    // The obstacle is a mover too, and this mover blocks it.
    bool is_crowd;
} HitpointPiece;
static_assert(sizeof(HitpointPiece) == 184, "HitpointPiece must not be packed");

// A collider that stops or holds the predicted actor. An unused one has no channel.
typedef struct HitpointBlocker {
    HitpointPiece piece;
    // For one that is moving: its pose a tick ago.
    HitpointPose before;
    // The same for all colliders of one actor.
    int64_t actor;
    // The channels that block its actor.
    int64_t blocked_by;
    bool pushes;
    bool carries;
} HitpointBlocker;
static_assert(sizeof(HitpointBlocker) == 272, "HitpointBlocker must not be packed");

typedef struct HitpointBounds {
    double low[3];
    double high[3];
} HitpointBounds;
static_assert(sizeof(HitpointBounds) == 48, "HitpointBounds must not be packed");

typedef struct HitpointPrediction {
    HitpointState state;
    HitpointInput pressed;
    // The address of a `Controller`.
    int64_t controller;
    struct { HitpointBlocker *address; int64_t length; } blockers;
    // Of each blocker. They lie apart so that a search reads little memory.
    struct { HitpointBounds *address; int64_t length; } bounds;
    // The blockers that move in this tick, with those of one actor together.
    struct { int32_t *address; int64_t length; } moving;
    // Scratch, with room for each blocker twice, and for each of the controller's colliders twice.
    struct { HitpointPiece *address; int64_t length; } pieces;
    int64_t placed;
} HitpointPrediction;
static_assert(sizeof(HitpointPrediction) == 304, "HitpointPrediction must not be packed");

// One of an actor's blocked colliders, as a stance has it.
typedef struct HitpointStanceCollider {
    HitpointShape shape;
    double offset[3];
    double rotation[4];
    // The channels that block it.
    int64_t mask;
    // The same for this collider in every stance.
    int64_t item;
    bool axis_aligned;
} HitpointStanceCollider;
static_assert(sizeof(HitpointStanceCollider) == 152, "HitpointStanceCollider must not be packed");

typedef struct HitpointStance {
    double speed;
    double acceleration;
    double air_acceleration;
    double braking;
    double gravity;
    double jump_speed;
    double max_fall_speed;
    double jump_cut;
    int64_t coyote_ticks;
    // The channels of which it has to touch one, or 0.
    int64_t within;
    // A turn about the controller's axis leaves its colliders where they were.
    bool is_round;
    struct { HitpointStanceCollider *address; int64_t length; } colliders;
} HitpointStance;
static_assert(sizeof(HitpointStance) == 104, "HitpointStance must not be packed");

typedef struct HitpointWalker {
    // A unit vector, or ZERO for a mover that is not a character.
    double up[3];
    double step_height;
    // The cosine of the steepest slope that it walks on.
    double least_up;
    double snap_distance;
} HitpointWalker;
static_assert(sizeof(HitpointWalker) == 48, "HitpointWalker must not be packed");

typedef struct HitpointController {
    // The first is the actor with no stance.
    struct { HitpointStance *address; int64_t length; } stances;
    HitpointWalker walker;
    // Of yaw.
    double axis[3];
    // Those that block it or hold it, in any stance.
    int64_t channels;
    int64_t own_channels;
    int64_t most_colliders;
    // No collider reaches farther from the actor's position, at scale 1.
    double radius;
    // One input adds no more than this to its speed.
    double top_speed;
    int64_t dimensions;
    double skin;
    double tick_seconds;
    int64_t max_part_tests;
    // If not, inputs do nothing.
    bool enabled;
} HitpointController;
static_assert(sizeof(HitpointController) == 168, "HitpointController must not be packed");

const char *hitpoint_controller_version(void);

// Call it after the blocker whose index is `placed` has been written, or zeroed.
void hitpoint_place(HitpointPrediction *prediction);

// Runs one tick on `state`: the moves of the blockers in `moving`, and then the input `pressed`.
void hitpoint_predict(HitpointPrediction *prediction);

// Whether this header and the loaded library are both of the `controller_version` that the server gave. If they aren't,
// don't predict: the server's memory images may have another layout.
static inline bool hitpoint_matches(const char *controller_version) {
    return strcmp(controller_version, HITPOINT_CONTROLLER_VERSION) == 0 &&
           strcmp(controller_version, hitpoint_controller_version()) == 0;
}

// Turns the offsets in a memory image, which is a controller or a shape's table, into pointers. Call it once, when the
// image is where it will stay.
static inline void hitpoint_relocate(void *image, size_t size) {
    unsigned char *bytes = (unsigned char *)image;
    uint32_t count, place;
    memcpy(&count, bytes + size - 4, 4);
    for (size_t left = count; left > 0; left--) {
        memcpy(&place, bytes + size - 4 - 4 * left, 4);
        *(int64_t *)(bytes + place) += (int64_t)(intptr_t)image;
    }
}

#ifdef __cplusplus
}
#endif

#endif
