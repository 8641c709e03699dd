#include <algorithm>
#include <cctype>

#include "host.h"

namespace {

TEST_CASE("Every number in the header is the engine's own") {
  const std::string header = SourceFile("include/yendor/yendor.h");
  const auto [listing, prefix] =
      GENERATE(table<yd_table, std::string>({{YD_TABLE_VERBS, "YD_VERB_"},
                                             {YD_TABLE_DIRECTIONS, "YD_DIRECTION_"},
                                             {YD_TABLE_EVENT_KINDS, "YD_EVENT_"},
                                             {YD_TABLE_STATS, "YD_STAT_"},
                                             {YD_TABLE_GAME_STATUSES, "YD_GAME_"},
                                             {YD_TABLE_ANSWER_FORMS, "YD_ANSWER_"}}));
  REQUIRE(yd_table_size(nullptr, listing) > 0);
  for (size_t index = 0; index < yd_table_size(nullptr, listing); ++index) {
    yd_entry entry{.size = sizeof entry};
    REQUIRE(yd_table_entry(nullptr, listing, index, &entry, nullptr) == YD_OK);
    std::string name = entry.name;
    if (name == "none") continue;
    std::ranges::transform(name, name.begin(),
                           [](char letter) { return static_cast<char>(std::toupper(letter)); });
    const std::string declaration = prefix + name + " = ";
    INFO(declaration);
    const size_t at = header.find(declaration);
    REQUIRE(at != std::string::npos);
    CHECK(std::stoi(header.substr(at + declaration.size(), 8)) == entry.number);
  }
}

TEST_CASE("Every table lists its entries, and no more") {
  for (yd_table listing = YD_TABLE_RULES; listing <= YD_TABLE_BUTTONS; ++listing) {
    const size_t size = yd_table_size(nullptr, listing);
    yd_entry entry{.size = sizeof entry};
    CHECK(yd_table_entry(nullptr, listing, size - 1, &entry, nullptr) == YD_OK);
    CHECK(yd_table_entry(nullptr, listing, size, &entry, nullptr) == YD_INVALID_ARGUMENT);
  }
  CHECK(yd_table_size(nullptr, 999) == 0);
}

}  // namespace
