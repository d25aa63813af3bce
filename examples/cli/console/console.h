/* What every subcommand is built from. */
#ifndef CONSOLE_CONSOLE_H
#define CONSOLE_CONSOLE_H

#include "console/arguments.h"
#include "console/files.h"
#include "console/grid.h"
#include "console/json.h"
#include "console/memory.h"
#include "console/messages.h"
#include "console/progress.h"
#include "console/prompt.h"
#include "console/session_file.h"
#include "console/text.h"
#include "console/view.h"

#endif
