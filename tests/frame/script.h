/* What a program draws in one frame, and the random edits that lead to its next frame. It is drawn
 * twice: recorded, and at once on a surface of another renderer, in an order worked out here. */
#ifndef TESTS_SCRIPT_H
#define TESTS_SCRIPT_H

#include "random_calls.h"

enum { SCRIPT_STEPS = 48 };

typedef enum step_kind { STEP_CALL, STEP_PANEL, STEP_CUSTOM } step_kind;

typedef struct step {
    step_kind kind;
    weft_order order; /* by y only if `box` says where the step ends */
    bool clipped;
    float clip_radius;
    weft_box clip;
    random_call call;
    weft_box box; /* of a panel or a custom command */
    weft_color color;
    bool splittable, opaque, versioned;
} step;

typedef struct script {
    random_case recorded, immediate; /* the same case, loaded into the two renderers */
    bool may_be_unsplittable;
    bool clears;
    weft_color background;
    uint32_t count;
    step steps[SCRIPT_STEPS];
} script;

/* These aim at the size that `recorded` has. */
void script_start(script *s);
void script_edit(script *s);

void script_record(script *s, weft_canvas *frame);
void script_draw_sorted(script *s, weft_canvas *surface);

#endif
