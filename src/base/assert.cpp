#include "base/assert.h"

#include <stdexcept>
#include <string>

namespace yendor {

void FailAssertion(const char* condition, const char* file, int line) {
  throw std::logic_error(std::string(file) + ":" + std::to_string(line) + ": expected " +
                         condition);
}

}  // namespace yendor
