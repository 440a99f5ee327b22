#define RULES RULES_INTERNATIONAL
#define RULES_NAME international

#include "draughts/kernels/instance.h"
