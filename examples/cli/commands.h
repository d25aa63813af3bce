/* The subcommands. main.c lists them. */
#ifndef COMMANDS_H
#define COMMANDS_H

#include "console/arguments.h"

extern const cli_command cli_ask;
extern const cli_command cli_analyse;
extern const cli_command cli_simulate;
extern const cli_command cli_credal;
extern const cli_command cli_simulate_credal;

#endif
