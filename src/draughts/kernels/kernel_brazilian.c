#define RULES RULES_BRAZILIAN
#define RULES_NAME brazilian

#include "draughts/kernels/instance.h"
