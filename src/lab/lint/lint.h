// Finds what is wrong with content and scenarios, short of playing them. docs/pieces.md lists it.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "content/content.h"
#include "content/location.h"

namespace yendor::lab::lint {

struct Remark {
  std::string check;    // "lint.signal", or "lint.load" for what stops a file from loading at all.
  std::string message;  // "file:line: cause"
};

class Remarks {
 public:
  void Add(const char* check, const Location& where, const std::string& cause);
  void Add(const char* check, std::string message);
  const std::vector<Remark>& all() const { return all_; }

 private:
  std::vector<Remark> all_;
};

// Whether it is a scenario, and not a file of content.
bool IsScenario(const ContentFile& file);

// Of a user's files; or with none, of the built-in content. Gives as much of it as will load.
std::shared_ptr<const Content> LintContent(std::vector<ContentFile> files, Remarks& remarks);
void LintScenario(const std::shared_ptr<const Content>& content, const ContentFile& file,
                  Remarks& remarks);

}  // namespace yendor::lab::lint
