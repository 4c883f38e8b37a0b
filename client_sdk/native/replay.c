// Runs recorded inputs through the library, and compares each state with the server's, bit for bit.
// `make test-csharp` records build/csharp/transcript from a real server, and runs this on it.
//
// A transcript holds one actor after another. Each number is a double, and each image follows its length.

#include <stdio.h>
#include <stdlib.h>

#include "hitpoint_controller.h"

// A state as the stream has it. In 2D, the rotation's first number is the angle. `ground` is a blocker's index, or -1.
typedef struct {
    double position[3], rotation[4], scale, velocity[3], momentum[3], normal[3], ground, stance, coyote_ticks, jumping;
} State;

typedef struct {
    double direction[3], yaw, turns, stance, jump, drop;
} Input;

static FILE *transcript;

static void fail(const char *why) {
    fprintf(stderr, "replay: %s\n", why);
    exit(2);
}

// It is never freed: the program is soon over.
static void *zeros(size_t size) {
    char *block = calloc(size + HITPOINT_IMAGE_ALIGNMENT, 1);
    if (!block) fail("out of memory");
    return block + (0 - (uintptr_t)block) % HITPOINT_IMAGE_ALIGNMENT;
}

static void *read_into(void *target, size_t size) {
    if (fread(target, 1, size, transcript) != size) fail("the transcript is cut off");
    return target;
}

static int64_t read_count(void) {
    double number;
    read_into(&number, sizeof number);
    return (int64_t)number;
}

static void *read_image(void) {
    size_t size = (size_t)read_count();
    void *image = read_into(zeros(size), size);
    hitpoint_relocate(image, size);
    return image;
}

static void load_scenery(HitpointPrediction *prediction, const HitpointController *controller) {
    int64_t table_count = read_count();
    char **tables = zeros(table_count * sizeof *tables);
    for (int64_t index = 0; index < table_count; index++) {
        tables[index] = read_image();
        for (int64_t links = read_count(); links > 0; links--) {
            int64_t *pointer = (int64_t *)(tables[index] + read_count());
            *pointer = (intptr_t)tables[read_count()];
        }
    }

    int64_t count = read_count();
    prediction->blockers.length = prediction->bounds.length = count;
    prediction->blockers.address = zeros(count * sizeof(HitpointBlocker));
    prediction->bounds.address = zeros(count * sizeof(HitpointBounds));
    prediction->pieces.length = 2 * (count + controller->most_colliders);
    prediction->pieces.address = zeros(prediction->pieces.length * sizeof(HitpointPiece));
    for (int64_t index = 0; index < count; index++) {
        HitpointBlocker *blocker = read_into(&prediction->blockers.address[index], (size_t)read_count());
        int64_t table = read_count();
        if (table >= 0) blocker->piece.shape.address = (intptr_t)tables[table];
        prediction->placed = index;
        hitpoint_place(prediction);
    }
}

static void set_state(HitpointPrediction *prediction, const State *told, bool is_flat) {
    HitpointState *state = &prediction->state;
    memcpy(state->pose.position, told->position, sizeof told->position);
    memcpy(state->pose.rotation, is_flat ? (double[]){0, 0, 0, 1} : told->rotation, sizeof told->rotation);
    memcpy(state->velocity, told->velocity, sizeof told->velocity);
    memcpy(state->momentum, told->momentum, sizeof told->momentum);
    memcpy(state->ground.normal, told->normal, sizeof told->normal);
    state->ground.item = told->ground < 0 ? -1 : prediction->blockers.address[(size_t)told->ground].piece.item;
    state->pose.scale = told->scale;
    state->angle = is_flat ? told->rotation[0] : 0;
    state->stance = (int64_t)told->stance;
    state->coyote_ticks = (int64_t)told->coyote_ticks;
    state->jumping = told->jumping != 0;
}

static State get_state(const HitpointPrediction *prediction, bool is_flat) {
    const HitpointState *state = &prediction->state;
    State found = {.scale = state->pose.scale, .ground = -1, .jumping = state->jumping};
    found.stance = (double)state->stance;
    found.coyote_ticks = (double)state->coyote_ticks;
    for (int64_t index = 0; index < prediction->blockers.length; index++) {
        if (prediction->blockers.address[index].piece.item == state->ground.item) found.ground = (double)index;
    }
    memcpy(found.rotation, is_flat ? (double[]){state->angle, 0, 0, 0} : state->pose.rotation, sizeof found.rotation);
    for (int axis = 0; axis < (is_flat ? 2 : 3); axis++) {
        found.position[axis] = state->pose.position[axis];
        found.velocity[axis] = state->velocity[axis];
        found.momentum[axis] = state->momentum[axis];
        // As on the server, adding zero takes the sign off a zero.
        found.normal[axis] = found.ground < 0 ? 0 : state->ground.normal[axis] + 0.0;
    }
    return found;
}

// Each input starts from the library's own last state, so one wrong bit would spoil all that follow.
static void replay_actor(long *states, long *differences) {
    size_t length = (size_t)read_count();
    if (!hitpoint_matches(read_into(zeros(length), length))) fail("the library isn't of the server's version");
    const HitpointController *controller = read_image();
    bool is_flat = controller->dimensions == 2;
    HitpointPrediction prediction = {.controller = (intptr_t)controller};
    load_scenery(&prediction, controller);

    State told;
    set_state(&prediction, read_into(&told, sizeof told), is_flat);
    for (int64_t left = read_count(); left > 0; left--) {
        Input input;
        read_into(&input, sizeof input);
        prediction.pressed = (HitpointInput){
            .direction = {input.direction[0] + 0.0, input.direction[1] + 0.0, input.direction[2] + 0.0},
            .yaw = input.yaw + 0.0,
            .turns = input.turns != 0,
            .stance = (int64_t)input.stance,
            .jump = input.jump != 0,
            .drop = input.drop != 0,
        };
        hitpoint_predict(&prediction);
        State found = get_state(&prediction, is_flat);
        *differences += memcmp(&found, read_into(&told, sizeof told), sizeof told) != 0;
        *states += 1;
    }
}

int main(int count, char **arguments) {
    if (count != 2 || !(transcript = fopen(arguments[1], "rb"))) fail("give the path of a transcript");
    long states = 0, differences = 0;
    while (ungetc(getc(transcript), transcript) != EOF) replay_actor(&states, &differences);
    printf("%ld states, %ld differ\n", states, differences);
    return differences != 0;
}
