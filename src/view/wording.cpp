#include "view/wording.h"

#include <cstring>
#include <string_view>

#include "absl/strings/ascii.h"
#include "base/assert.h"
#include "view/english.h"
#include "view/names.h"

namespace yendor::view {
namespace {

// What follows "You are", where a status's own name would not do.
std::string_view PhraseFor(std::string_view status) {
  if (status == "fainted") return "unconscious";
  if (status == "mute") return "unable to speak";
  if (status == "stoning") return "turning to stone";
  if (status == "strangled") return "being strangled";
  return status;
}

// Fills in one message's wording, from left to right.
class Sentence {
 public:
  Sentence(std::string& out, const Game& game, const Event& event, Viewpoint viewpoint)
      : out_(out),
        game_(game),
        event_(event),
        viewpoint_(viewpoint),
        rest_(event.message->wording) {}

  void Write() {
    while (!rest_.empty()) {
      const size_t plain = std::strcspn(rest_.data(), "{[");
      out_.append(rest_.data(), plain);
      rest_.remove_prefix(plain);
      if (rest_.starts_with('{')) {
        WriteBlank(TakeUpTo('}'));
      } else if (rest_.starts_with('[')) {
        WriteVerb(TakeUpTo(']'));
      }
    }
  }

 private:
  // What lies between the bracket that starts the rest and its partner.
  std::string_view TakeUpTo(char closing) {
    const size_t end = rest_.find(closing);
    YD_ASSERT(end != std::string_view::npos && end > 1);
    const std::string_view inside = rest_.substr(1, end - 1);
    rest_.remove_prefix(end + 1);
    return inside;
  }

  void WriteBlank(std::string_view blank) {
    const auto is = [blank](std::string_view name) {
      return absl::ascii_tolower(blank.front()) == name.front() &&
             blank.substr(1) == name.substr(1);
    };
    const size_t start = out_.size();
    if (is("actor")) {
      WriteParty(event_.actor);
    } else if (is("target")) {
      WriteParty(event_.target);
    } else if (is("item")) {
      AppendThingName(out_, game_, event_.item, viewpoint_);
      if (!named_creature_) takes_plain_verb_ = event_.item.count > 1;
    } else if (is("amount")) {
      AppendNumber(out_, event_.amount);
    } else if (is("word")) {
      const bool is_status = event_.message->kind == EventKind::kStatusChanged;
      AppendWord(out_, is_status ? PhraseFor(event_.word) : event_.word);
    } else if (is("line")) {
      AppendUserText(out_, event_.word);
    } else if (is("alignment")) {
      AppendWord(out_, NameOf(event_.alignment));
    } else {
      YD_ASSERT(is("text"));
      AppendUserText(out_, game_.texts[event_.text]);
    }
    if (absl::ascii_isupper(blank.front())) Capitalize(out_, start);
  }

  void WriteParty(const Party& party) {
    constexpr std::string_view kPossessive = "'s";
    const bool is_newcomer = event_.message->key == std::string_view("appears");
    AppendPartyName(out_, game_, party, viewpoint_,
                    is_newcomer ? Article::kIndefinite : Article::kDefinite);
    named_creature_ = true;
    takes_plain_verb_ = party.is_hero;
    if (party.is_hero && rest_.starts_with(kPossessive)) {
      out_ += 'r';  // "your"
      rest_.remove_prefix(kPossessive.size());
    }
  }

  void WriteVerb(std::string_view forms) {
    const size_t bar = forms.find('|');
    YD_ASSERT(bar != std::string_view::npos);
    out_ += takes_plain_verb_ ? forms.substr(0, bar) : forms.substr(bar + 1);
  }

  std::string& out_;
  const Game& game_;
  const Event& event_;
  Viewpoint viewpoint_;
  std::string_view rest_;        // A NUL follows it.
  bool named_creature_ = false;  // Until then, verbs agree with the item.
  bool takes_plain_verb_ = false;
};

}  // namespace

void AppendWording(std::string& out, const Game& game, const Event& event, Viewpoint viewpoint) {
  if (IsWorded(event, viewpoint)) Sentence(out, game, event, viewpoint).Write();
}

void WriteMessage(std::string& out, const Game& game, const EventLog& log, Viewpoint viewpoint) {
  out.clear();
  for (const Event& event : log.events) {
    if (!IsWorded(event, viewpoint)) continue;
    if (!out.empty()) out += ' ';
    Sentence(out, game, event, viewpoint).Write();
  }
}

}  // namespace yendor::view
