#include "store/recording/difference.h"

#include <algorithm>
#include <cstring>

#include "absl/strings/str_cat.h"
#include "view/stats.h"

namespace yendor::store {
namespace {

using absl::StrCat;
using view::Viewpoint;

bool Same(const char* one, const char* other) { return std::strcmp(one, other) == 0; }

bool Same(const view::PlainParty& one, const view::PlainParty& other) {
  return one.id == other.id && Same(one.kind, other.kind);
}

bool Same(const view::PlainThing& one, const view::PlainThing& other) {
  return one.id == other.id && one.letter == other.letter && one.count == other.count &&
         Same(one.kind, other.kind);
}

// Null if none does.
const char* DifferingPart(const ToldEvent& one, const ToldEvent& other) {
  if (!Same(one.rule, other.rule) || !Same(one.key, other.key)) return "rule";
  if (one.kind != other.kind) return "kind";
  if (one.turn != other.turn) return "turn";
  if (!Same(one.actor, other.actor)) return "actor";
  if (!Same(one.target, other.target)) return "target";
  if (!Same(one.item, other.item)) return "item";
  if (one.amount != other.amount) return "amount";
  if (!Same(one.word, other.word)) return "word";
  if (one.alignment != other.alignment) return "alignment";
  if (one.from != other.from) return "from";
  if (one.to != other.to) return "to";
  return one.perceived != other.perceived ? "perceived" : nullptr;
}

Mention MentionOf(const Scene& scene, size_t index) {
  if (index == scene.events.size()) return {};
  const ToldEvent& event = scene.events[index];
  return {event.rule, event.key, event.message};
}

std::string Cited(const Mention& event) {
  return event.rule.empty() ? "no event" : StrCat(event.rule, " (", event.key, ")");
}

std::optional<Difference> CompareEvents(const Scene& was, const Scene& is) {
  const char* part = nullptr;
  size_t index = 0;
  for (; index < std::min(was.events.size(), is.events.size()); ++index) {
    part = DifferingPart(was.events[index], is.events[index]);
    if (part == nullptr &&
        !std::ranges::equal(was.PathOf(was.events[index]), is.PathOf(is.events[index]))) {
      part = "path";
    }
    if (part != nullptr) break;
  }
  if (part == nullptr && was.events.size() == is.events.size()) return std::nullopt;

  Difference found{.was = MentionOf(was, index), .is = MentionOf(is, index)};
  found.explanation =
      part == nullptr || Same(part, "rule")
          ? StrCat("event ", index + 1, " was ", Cited(found.was), " and is now ", Cited(found.is))
          : StrCat("event ", index + 1, ", ", Cited(found.was), ", differs in `", part, "`");
  return found;
}

// An engine may have more stats than the one that recorded, or fewer.
std::optional<Difference> ComparePictures(const Scene& was, const Scene& is) {
  if (was.glyphs != is.glyphs) {
    const auto square = std::ranges::mismatch(was.glyphs.cells, is.glyphs.cells).in1;
    const Point at = Point::FromIndex(static_cast<int>(square - was.glyphs.cells.begin()));
    return Difference{StrCat("the map differs at (", at.x, ", ", at.y, ")")};
  }
  const auto [old_stat, new_stat] = std::ranges::mismatch(was.stats, is.stats);
  if (old_stat != was.stats.end() && new_stat != is.stats.end()) {
    const auto stat = static_cast<view::Stat>(new_stat - is.stats.begin());
    return Difference{StrCat("`", NameOf(stat), "` was ", *old_stat, " and is now ", *new_stat)};
  }
  if (!std::ranges::equal(was.pack, is.pack, {}, &PackLine::item, &PackLine::item)) {
    return Difference{"the pack differs"};
  }
  return std::nullopt;
}

std::string DifferingSubsystem(const Digests& was, const Digests& is) {
  std::string subsystem;
  size_t index = 0;
  SubsystemHashes::ForEachField([&](const char* name, auto /*part*/) {
    if (subsystem.empty() && was[index] != is[index]) subsystem = name;
    ++index;
  });
  return subsystem;
}

std::optional<Difference> CompareScenes(const Entry& was, const Entry& is) {
  for (const Viewpoint viewpoint : {Viewpoint::kAllSeeing, Viewpoint::kHero}) {
    std::optional<Difference> found = CompareEvents(was.scenes[viewpoint], is.scenes[viewpoint]);
    if (!found) found = ComparePictures(was.scenes[viewpoint], is.scenes[viewpoint]);
    if (found && viewpoint == Viewpoint::kHero) found->explanation += " in the hero's view";
    if (found) return found;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Difference> CompareEntries(const Entry& was, const Entry& is) {
  std::optional<Difference> found = CompareScenes(was, is);
  if (was.digests == is.digests) return found;
  if (!found) found.emplace();
  found->subsystem = DifferingSubsystem(was.digests, is.digests);
  absl::StrAppend(&found->explanation, found->explanation.empty() ? "" : ", and ",
                  "the state differs in `", found->subsystem, "`");
  return found;
}

bool HaveSameWords(const Entry& was, const Entry& is) {
  const auto same = [](const char* one, const char* other) { return Same(one, other); };
  return std::ranges::all_of(AllOf<Viewpoint>(), [&](Viewpoint viewpoint) {
    const Scene& one = was.scenes[viewpoint];
    const Scene& other = is.scenes[viewpoint];
    return std::ranges::equal(one.events, other.events, same, &ToldEvent::message,
                              &ToldEvent::message) &&
           std::ranges::equal(one.pack, other.pack, same, &PackLine::text, &PackLine::text);
  });
}

}  // namespace yendor::store
