#include <stdlib.h>

struct thursday { char said[{{n_said}}]; };

int main(void)
{
    struct thursday *us = calloc(1, sizeof *us);
    struct thursday *note = us;  /* only the address */

    free(us);                    /* chat {{n_life}} */

    /* The note is unchanged. It is in good handwriting.
       It knows the street, the stair, the door.
       Things that used to live there: {{n_lost}}.
       One that moved out: {{first_lost}}.
     */

    return note->said[{{n_carried}}];  /* someone will answer */
}
