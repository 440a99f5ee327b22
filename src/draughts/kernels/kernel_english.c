#define RULES RULES_ENGLISH
#define RULES_NAME english

#include "draughts/kernels/instance.h"
