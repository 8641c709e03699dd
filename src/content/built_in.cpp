#include "base/assert.h"
#include "content/content.h"
#include "content/load.h"

namespace yendor {

ContentTexts BuiltInTexts() {
  return {.monsters =
#include "embedded/monsters.inc"
              ,
          .items =
#include "embedded/items.inc"
              , .roles =
#include "embedded/roles.inc"
  };
}

std::shared_ptr<const Content> BuiltInContent() {
  static const auto kContent = [] {
    absl::StatusOr<Content> content = LoadContent(BuiltInTexts());
    if (!content.ok()) FailAssertion(content.status().ToString().c_str(), __FILE__, __LINE__);
    return std::make_shared<const Content>(*std::move(content));
  }();
  return kContent;
}

}  // namespace yendor
