#include "turn/prompts.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "base/text.h"
#include "rules/body/table.h"
#include "rules/bones/bones.h"
#include "rules/gehennom/gehennom.h"
#include "rules/items/verbs.h"
#include "rules/movement/teleport.h"
#include "rules/movement/walk.h"
#include "rules/oracle/oracle.h"
#include "rules/temple/temple.h"
#include "rules/vault/vault.h"
#include "world/item_lookup.h"

namespace yendor {
namespace {

struct Prompt {
  AnswerForm form = AnswerForm::kNone;
  const char* wording = "";
};

Prompt PromptFor(Topic topic) {
  // clang-format off
  switch (topic) {
    case Topic::kNone:               return {};
    case Topic::kGuardName:          return {AnswerForm::kText, "What name do you give?"};
    case Topic::kDonation:           return {AnswerForm::kAmount, "How much do you give?"};
    case Topic::kConfirmAttack:      return {AnswerForm::kYesNo, "It means you no harm. Attack it anyway?"};
    case Topic::kTeleportWhere:      return {AnswerForm::kSquare, "Which square do you aim for?"};
    case Topic::kLevelTeleportWhere: return {AnswerForm::kAmount, "Which depth do you aim for?"};
    case Topic::kBribe:              return {AnswerForm::kAmount, "How much of the toll do you pay?"};
    case Topic::kWish:               return {AnswerForm::kText, "Name the thing that you desire."};
    case Topic::kGenocide:           return {AnswerForm::kText, "Name the creature to be wiped out."};
    case Topic::kIdentifyWhat:       return {AnswerForm::kItem, "Which item do you study?"};
    case Topic::kChargeWhat:         return {AnswerForm::kItem, "Which item do you charge?"};
    case Topic::kScryWhat:           return {AnswerForm::kText, "Which symbol do you seek?"};
    case Topic::kBones:              return {AnswerForm::kBones, "Are there bones for this level?"};
    case Topic::kMinorHint:          return {AnswerForm::kYesNo, "Do you pay for a minor hint?"};
    case Topic::kMajorHint:          return {AnswerForm::kYesNo, "Do you pay for a major hint?"};
  }
  // clang-format on
  return {};
}

absl::string_view Trimmed(std::string_view text) {
  return absl::StripAsciiWhitespace({text.data(), text.size()});
}

// A number too large for any purse saturates.
std::optional<int> ParseAmount(std::string_view text) {
  int64_t amount = 0;
  if (!absl::SimpleAtoi(Trimmed(text), &amount)) return std::nullopt;
  return static_cast<int>(std::clamp<int64_t>(amount, -kLargestStat, kLargestStat));
}

std::optional<bool> ParseYesNo(std::string_view text) {
  const std::string word = NormalizeName(text);
  if (word == "yes" || word == "y") return true;
  if (word == "no" || word == "n") return false;
  return std::nullopt;
}

// Nowhere if it is not a square.
Point ParseSquare(std::string_view text) {
  const std::vector<std::string> parts =
      absl::StrSplit(Trimmed(text), absl::ByAnyChar(" ,"), absl::SkipEmpty());
  if (parts.size() != 2) return kNowhere;
  const int x = ParseAmount(parts[0]).value_or(-1);
  const int y = ParseAmount(parts[1]).value_or(-1);
  return x >= 1 && x < kColumns && y >= 0 && y < kRows ? Point(x, y) : kNowhere;
}

uint32_t ParseLetter(std::string_view text) {
  const absl::string_view letter = Trimmed(text);
  return letter.size() == 1 ? static_cast<uint8_t>(letter.front()) : 0;
}

Rejection CheckForm(const Game& game, AnswerForm form, std::string_view text) {
  switch (form) {
    case AnswerForm::kAmount:
      return ParseAmount(text) ? nullptr : "the answer must be a whole number";
    case AnswerForm::kYesNo:
      return ParseYesNo(text) ? nullptr : "the answer must be yes or no";
    case AnswerForm::kSquare:
      return ParseSquare(text).on_map() ? nullptr
                                        : "the answer must be a square on the map, as X Y";
    case AnswerForm::kItem:
      return ParseLetter(text) == '-' || ItemNamed(game, ParseLetter(text)) != nullptr
                 ? nullptr
                 : "the answer must be a letter in the pack, or - for none";
    default:
      return nullptr;
  }
}

Rejection CheckText(const Game& game, std::string_view text) {
  if (text.size() > kLongestText) return "an answer may have at most 256 bytes";
  if (!IsValidUtf8(text)) return "an answer must be UTF-8";
  switch (const Topic topic = game.schedule.question.topic) {
    case Topic::kWish:
      return items::CheckWish(game, text);
    case Topic::kGenocide:
      return items::CheckGenocide(game, text);
    case Topic::kScryWhat:
      return items::CheckScry(game, text);
    default:
      return CheckForm(game, FormOf(topic), text);
  }
}

// Only a confirmed attack takes time; every other prompt belongs to an action already paid for.
Outcome Resume(Turn& turn, const Question& question, std::string_view text) {
  switch (question.topic) {
    case Topic::kConfirmAttack:
      return ParseYesNo(text) == true ? movement::AttackConfirmed(turn, question) : Outcome::kFree;
    case Topic::kGuardName:
      vault::AnswerName(turn, text);
      break;
    case Topic::kDonation:
      temple::AnswerDonation(turn, question, ParseAmount(text).value_or(0));
      break;
    case Topic::kBribe:
      gehennom::AnswerToll(turn, question, ParseAmount(text).value_or(0));
      break;
    case Topic::kTeleportWhere:
      movement::AnswerTeleport(turn, ParseSquare(text));
      break;
    case Topic::kLevelTeleportWhere:
      movement::AnswerLevelTeleport(turn, ParseAmount(text).value_or(0));
      break;
    case Topic::kWish:
      items::AnswerWish(turn, question, text);
      break;
    case Topic::kGenocide:
      items::AnswerGenocide(turn, question, text);
      break;
    case Topic::kScryWhat:
      items::AnswerScry(turn, question, text);
      break;
    case Topic::kIdentifyWhat:
      items::AnswerIdentify(turn, question, ItemNamed(turn.game(), ParseLetter(text)));
      break;
    case Topic::kChargeWhat:
      items::AnswerCharge(turn, question, ItemNamed(turn.game(), ParseLetter(text)));
      break;
    case Topic::kMinorHint:
    case Topic::kMajorHint:
      oracle::AnswerOffer(turn, question, ParseYesNo(text) == true);
      break;
    case Topic::kNone:
    case Topic::kBones:
      break;
  }
  return Outcome::kFree;
}

}  // namespace

AnswerForm FormOf(Topic topic) { return PromptFor(topic).form; }
const char* WordingOf(Topic topic) { return PromptFor(topic).wording; }

std::string WantedBonesKey(const Game& game) {
  const Question& question = game.schedule.question;
  return question.topic == Topic::kBones ? bones::KeyOf(game, question.journey.to) : "";
}

void OpenPrompt(Turn& turn, const Question& question) {
  turn.game().schedule.question = question;
  turn.Emit(body::kPrompt, body::kAsks, {.word = WordingOf(question.topic)});
}

Rejection CheckAnswer(const Game& game, const Action& action) {
  if (action.object == 0) return CheckText(game, action.text);
  if (!action.text.empty()) return "an answer takes text or a suggestion's number, not both";
  const std::vector<std::string> suggestions = SuggestedAnswers(game);
  if (action.object > suggestions.size()) return "the prompt has no such suggestion";
  return CheckText(game, suggestions[action.object - 1]);
}

Outcome Answer(Turn& turn, const Action& action) {
  const std::string text = action.object == 0 ? std::string(action.text)
                                              : SuggestedAnswers(turn.game())[action.object - 1];
  return Resume(turn, std::exchange(turn.game().schedule.question, {}), text);
}

}  // namespace yendor
