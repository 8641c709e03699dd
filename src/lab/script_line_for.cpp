// From an action back to a line.
#include "absl/strings/escaping.h"
#include "base/text.h"
#include "lab/script_action.h"
#include "turn/prompts.h"
#include "view/names.h"
#include "world/item_lookup.h"

namespace yendor::lab {
namespace {

// Whether the name of its kind can mean nothing else, to the hero or to anyone.
bool KindNamesIt(const Game& game, const Item& item) {
  if (!IsRecognized(game, item)) return false;
  const ItemType& type = game.TypeOf(item);
  const auto appearance = [&](const Item& each) {
    return view::AppearanceOf(game.content()[LookOf(game, each)]);
  };
  int alike = 0;
  const auto count_alike = [&](const Item& other) {
    alike += appearance(other) == appearance(item) ? 1 : 0;
  };
  ForEachItemIn(game, Place::Pack(), count_alike);
  ForEachItemIn(game, Place::Floor(game.hero.at), count_alike);
  query::Tags tags;
  tags.Collect(game);
  return alike == 1 && !tags.NamesItem(type.name) && !ParseEnum<ItemClass>(type.name);
}

std::string SpellItem(const Game& game, uint32_t object) {
  if (object == kPurse) return "gold";
  const Item* item = ItemNamed(game, object);
  if (item != nullptr && KindNamesIt(game, *item)) return game.TypeOf(*item).name;
  if (object >= kFirstUnderfoot) return "@" + std::to_string(object - kFirstUnderfoot + 1);
  return {'\'', static_cast<char>(object), '\''};
}

std::string SpellSquare(Point offset) {
  return std::to_string(offset.x) + " " + std::to_string(offset.y);
}

std::string SpellAnswer(const Game& game, const Action& action, Point origin) {
  std::string text(action.text);
  if (action.object != 0) text = SuggestedAnswers(game).at(action.object - 1);
  const AnswerForm form = FormOf(game.schedule.question.topic);
  if (const std::optional<Point> at = ParseCoordinates(text); at && form == AnswerForm::kSquare) {
    return SpellSquare(*at - origin);
  }
  if (form == AnswerForm::kItem && text.size() == 1 && text != "-") return "'" + text + "'";
  const bool is_plain = !text.empty() && text == query::Trimmed(text) && text == Printable(text) &&
                        !query::Unquoted(text);
  return is_plain ? text : "\"" + absl::Utf8SafeCEscape(text) + "\"";
}

std::string SpellCount(const Action& action) {
  return action.count > 0 ? " " + std::to_string(action.count) : "";
}

// With a space before it, unless there is none.
std::string SpellTarget(const Game& game, const Action& action, Point origin) {
  if (action.target == 0) return "";
  switch (FormOf(action.verb).target) {
    case TargetForm::kItem:
      return " in " + SpellItem(game, action.target);
    case TargetForm::kSquare:
      return " " + SpellSquare(SquareNamed(action.target) - origin);
    default:
      return std::string(" ") + NameOf(action.direction());
  }
}

}  // namespace

std::string ScriptLineFor(const Game& game, const Action& action, Point origin) {
  const std::string verb = NameOf(action.verb);
  if (action.verb == Verb::kAnswer) return verb + " " + SpellAnswer(game, action, origin);
  const std::string object = action.object == 0 ? "" : " " + SpellItem(game, action.object);
  if (action.verb == Verb::kTake) {
    const std::string content = action.target == 0 ? " all" : " @" + std::to_string(action.target);
    return verb + content + SpellCount(action) + " from" + object;
  }
  return verb + object + SpellCount(action) + SpellTarget(game, action, origin);
}

}  // namespace yendor::lab
