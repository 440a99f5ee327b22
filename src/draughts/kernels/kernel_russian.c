#define RULES RULES_RUSSIAN
#define RULES_NAME russian

#include "draughts/kernels/instance.h"
