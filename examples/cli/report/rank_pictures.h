/* The pictures of a simulation, after Figures 5 to 8 of Bourdache, Perny and Spanjaard (2019). */
#ifndef REPORT_RANK_PICTURES_H
#define REPORT_RANK_PICTURES_H

#include "report/svg.h"
#include "simulate/experiment.h"

/* Mean rank against questions: a panel for each method, and a line for each kind of person. */
void picture_rank_curves(page *to, const experiment *done);

/* Box plots of the final rank: the methods side by side for each kind of person. */
void picture_final_ranks(page *to, const experiment *done);

#endif
