#include "cli/lab/key.h"

#include <algorithm>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "cli/lab/gallery.h"
#include "content/thing_reader.h"

namespace yendor::cli {
namespace {

using absl::StrAppend;
using absl::StrCat;

std::string DiceText(Dice dice, int bonus) {
  return StrCat(dice.count > 1 ? StrCat(dice.count) : "", "d", dice.sides,
                bonus > 0 ? StrCat("+", bonus) : "");
}

std::string AmountText(const Amount& amount) {
  if (amount.dice.count > 0) return DiceText(amount.dice, amount.least - amount.dice.count);
  return amount.least == amount.most ? StrCat(amount.least)
                                     : StrCat(amount.least, " to ", amount.most);
}

std::string WithTerms(const Terms& terms, const std::string& thing) {
  const std::string times = terms.number.most != 1 ? AmountText(terms.number) + " × " : "";
  return StrCat(times, thing,
                terms.odds.chances < terms.odds.out_of
                    ? StrCat(" (", terms.odds.chances, " in ", terms.odds.out_of, ")")
                    : "");
}

class Scribe {
 public:
  Scribe(const Content& content, const KeyedLevel& level) : content_(content), level_(level) {}

  std::string Write() && {
    page_ = StrCat("# ", AsMarkdownText(level_.title),
                   "\n\nA turn is a round, and a square is 10 feet. † marks a stub.\n\n## Areas\n");
    std::vector<std::pair<int, const KeyedArea*>> areas;
    for (const KeyedArea& area : level_.areas) {
      int number = 0;
      areas.emplace_back(absl::SimpleAtoi(area.key, &number) ? number : kLargestNumber, &area);
    }
    std::ranges::sort(areas);
    for (const auto& [number, area] : areas) WriteArea(*area);
    StrAppend(&page_, "\n## Factions\n");
    for (const Faction& faction : level_.factions) WriteFaction(faction);
    WriteWanderers();
    StrAppend(&page_, "\n## Rules\n\n");
    for (const Rule& rule : level_.piece.declarations->rules())
      StrAppend(&page_, "- `", rule.id, "`: ", AsMarkdownText(rule.text), "\n");
    return std::move(page_);
  }

 private:
  template <class Entry>
  std::string Listed(const std::vector<Entry>& entries, const char* separator = ", ") const {
    return absl::StrJoin(entries, separator, [&](std::string* out, const Entry& entry) {
      out->append(Described(entry));
    });
  }

  static std::string Described(const Located<std::string>& key) {
    return AsMarkdownText(key.value);
  }

  std::string Described(const ItemSpec& item) const {
    if (!item.one_of.empty()) return WithTerms(item.terms, Listed(item.one_of, " or "));
    const std::string random = StrCat(
        "random ", item.random_class == ItemClass::kNone ? "item" : NameOf(item.random_class));
    return WithTerms(
        item.terms,
        StrCat(item.count.most > 1 ? AmountText(item.count) + " " : "",
               item.locked ? "locked " : "",
               item.enchantment > 0 ? StrCat("+", item.enchantment, " ") : "",
               item.kind == ItemKind::kNone ? random : AsMarkdownText(content_[item.kind].title),
               item.contents.empty() ? "" : StrCat(" (", Listed(item.contents), ")")));
  }

  std::string Described(const Placement& entry) const {
    Terms terms = entry.terms;
    if (entry.siting == Siting::kEvery && entry.squares.Count() > 1)
      terms.number = entry.squares.Count();
    if (const auto* group = std::get_if<GroupSpec>(&entry.thing))
      return WithTerms(
          terms, Listed(group->entries, group->grouping == Grouping::kOneOf ? " or " : " and "));
    if (const auto* item = std::get_if<ItemSpec>(&entry.thing))
      return WithTerms(terms, Described(*item));
    if (const auto* trap = std::get_if<TrapSpec>(&entry.thing))
      return WithTerms(terms, trap->kinds.size() == 1 ? NameOf(trap->kinds[0]) : "trap");
    if (const auto* words = std::get_if<EngravingSpec>(&entry.thing))
      return StrCat("\"", AsMarkdownText(words->text), "\"");
    const auto* monster = std::get_if<MonsterSpec>(&entry.thing);
    if (monster == nullptr)
      return std::holds_alternative<AltarSpec>(entry.thing) ? "altar" : "feature";
    const std::string kind =
        monster->species == Species::kNone ? "monster" : content_[monster->species].title;
    return WithTerms(
        terms,
        StrCat(AsMarkdownText(monster->name.empty() ? kind : monster->name),
               monster->items.empty() ? "" : StrCat(" (with ", Listed(monster->items), ")")));
  }

  std::string StatsOf(Species species) const {
    const SpeciesType& type = content_[species];
    const auto attack = [](std::string* out, const Attack& each) {
      out->append(each.damage.count > 0 ? DiceText(each.damage, each.damage.bonus)
                                        : NameOf(each.style));
    };
    const std::string hp = type.hit_dice.sides == 1
                               ? StrCat(type.hit_dice.count)
                               : DiceText(type.hit_dice.count > 0 ? type.hit_dice
                                                                  : Dice{std::max(type.level, 1),
                                                                         type.level > 0 ? 8 : 4},
                                          0);
    return StrCat("level ", type.level, ", AC ", type.armor_class, ", ", hp, " HP",
                  type.attacks.empty() ? "" : ", ", absl::StrJoin(type.attacks, " and ", attack));
  }

  void Line(const char* label, const std::string& text) {
    if (!text.empty()) StrAppend(&page_, "- ", label, ": ", text, "\n");
  }

  void WriteContents(const KeyedArea& area) {
    std::vector<Placement> fixed;
    std::ranges::copy_if(level_.maps[area.map].plan.placements, std::back_inserter(fixed),
                         [&](const Placement& entry) { return entry.squares.Meets(area.squares); });
    Line("Holds", Listed(fixed, "; "));
    for (const Placement* entry : LeavesOf(fixed)) {
      const auto* monster = std::get_if<MonsterSpec>(&entry->thing);
      if (monster != nullptr && monster->species != Species::kNone && monster->name.empty())
        Line(AsMarkdownText(content_[monster->species].title).c_str(), StatsOf(monster->species));
    }
  }

  void WriteArea(const KeyedArea& area) {
    StrAppend(&page_, "\n### ", AsMarkdownText(area.key), ". ", AsMarkdownText(area.title),
              area.stub ? "†" : "", "\n\n", AsMarkdownText(area.about), "\n\n");
    Line("Map", AsMarkdownText(level_.maps[area.map].title));
    Line("Owner", area.owner  ? level_.factions[*area.owner].name
                  : area.grey ? "none; no faction knows of it"
                              : "");
    Line("Post", area.post ? AmountText(*area.post) : "");
    Line("Present", Listed(area.present, "; "));
    for (const Leader& leader : level_.leaders) {
      for (const Leader::Haunt& haunt : leader.haunts) {
        if (level_.FindArea(haunt.area.value) == &area)
          Line(StrCat(haunt.faces, " in ", leader.die).c_str(), Listed(leader.party));
      }
    }
    WriteContents(area);
    Line("Opens for",
         area.token != ItemKind::kNone ? AsMarkdownText(content_[area.token].title) : "");
    Line("Links", Listed(area.links));
    Line("Secret links", Listed(area.secret_links));
    Line("Pad leads to", Listed(area.pad_links));
  }

  void WriteFaction(const Faction& faction) {
    StrAppend(&page_, "\n### ", faction.name, "\n\n", AsMarkdownText(faction.about), "\n\n");
    for (const Standing standing : {Standing::kNeutral, Standing::kHostile}) {
      std::vector<std::string> sides;
      for (size_t other = 0; other < faction.relations.size(); ++other) {
        if (level_.piece.wiring.variables[faction.relations[other]].first_value ==
            static_cast<int>(standing))
          sides.push_back(other < level_.factions.size() ? level_.factions[other].name
                                                         : "the hero");
      }
      Line(standing == Standing::kNeutral ? "Neutral to" : "Hostile to",
           absl::StrJoin(sides, ", "));
    }
    for (const Troop& troop : faction.troops)
      Line(Described(troop.entry).c_str(), StatsOf(troop.species));
  }

  void WriteWanderers() {
    const Wanderers& wanderers = level_.wanderers;
    if (wanderers.table.empty()) return;
    StrAppend(&page_, "\n## Wanderers\n\nEvery ", wanderers.every, " turns, ",
              wanderers.chance.chances, " in ", wanderers.chance.out_of, "; at full alert, ",
              wanderers.alerted.chances, " in ", wanderers.alerted.out_of, ".\n\n");
    for (const auto& [from, entry] : wanderers.table) {
      Line(StrCat("Weight ", entry.terms.weight).c_str(),
           from == Wanderers::From::kEntry
               ? Described(entry)
               : WithTerms(entry.terms, from == Wanderers::From::kOwner ? "the local owner's"
                                                                        : "another faction's"));
    }
  }

  const Content& content_;
  const KeyedLevel& level_;
  std::string page_;
};

}  // namespace

std::string WriteKey(const Content& content, const KeyedLevel& level) {
  return Scribe(content, level).Write();
}

}  // namespace yendor::cli
