#include <array>
#include <vector>

#include "base/bit_grid.h"
#include "base/dice.h"
#include "base/pool.h"
#include "base/text.h"
#include "catch2/catch.hpp"

namespace yendor {
namespace {

YD_ENUM(Sample, kRock, kOpenDoor)

struct Entry {
  int value = 0;
  bool gone = false;
};

std::vector<int> ValuesOf(const Pool<Entry>& pool) {
  std::vector<int> values;
  for (const Entry& entry : pool) values.push_back(entry.value);
  return values;
}

TEST_CASE("The generator gives SplitMix64's published sequence") {
  Stream stream{1234567};
  CHECK(stream.Next() == 6457827717110365317U);
  CHECK(stream.Next() == 3203168211198807973U);
}

TEST_CASE("A range reaches both ends evenly, and no further") {
  Stream stream{1};
  std::array<int, 5> counts{};
  for (int roll = 0; roll < 10'000; ++roll) ++counts.at(stream.Between(-2, 2) + 2);
  for (const int count : counts) CHECK(count == Approx(2000).margin(160));
}

TEST_CASE("Streams differ by seed, purpose and level") {
  const Stream stream = Stream::For(1, Purpose::kTerrain, 1);
  CHECK(stream != Stream::For(2, Purpose::kTerrain, 1));
  CHECK(stream != Stream::For(1, Purpose::kPopulation, 1));
  CHECK(stream != Stream::For(1, Purpose::kTerrain, 2));
}

TEST_CASE("Enumerators are named in snake case") {
  CHECK(std::string(NameOf(Sample::kOpenDoor)) == "open_door");
  CHECK(ParseEnum<Sample>("rock") == Sample::kRock);
  CHECK_FALSE(ParseEnum<Sample>("door"));
}

TEST_CASE("A pool's entries stay put while it grows, and keep their order when it is swept") {
  Pool<Entry> pool;
  Entry& first = pool.Add({1});
  Entry& second = pool.Add({2});
  for (int value = 3; value <= 100; ++value) pool.Add({value});
  CHECK(&first == &pool[0]);
  for (Entry& entry : pool) {
    if (entry.value > 3) pool.Remove(entry);
  }
  pool.Remove(second);
  const Pool<Entry> copy = pool;
  pool.Sweep();
  CHECK(ValuesOf(pool) == std::vector{1, 3});
  CHECK(ValuesOf(copy) == std::vector{1, 3});
  CHECK(pool.slots() == 2);
}

TEST_CASE("Sets of squares work across the two words of a row, and stop at the map's edge") {
  const BitGrid strip = BitGrid::Of({{62, 0}, {65, 0}});
  CHECK(strip.Nth(2) == Point(64, 0));
  CHECK(strip.Grown().Count() == 12);
  CHECK(strip.NearestTo({70, 9}) == Point(65, 0));
  CHECK(BitGrid::Of(kWholeMap).Grown().Count() == 79 * 21);
  CHECK_FALSE(strip.Has({62, -1}));
  CHECK((strip | BitGrid::Of({{70, 0}, {71, 0}})).ConnectedTo({62, 0}) == strip);
}

TEST_CASE("A loop over a pool skips what is gone, wherever that lies among its chunks") {
  const int size = GENERATE(0, 1, 31, 32, 33, 64, 97);
  const int stride = GENERATE(1, 2, 31, 32, 100);
  Pool<Entry> pool;
  std::vector<int> kept;
  for (int value = 0; value < size; ++value) {
    Entry& entry = pool.Add({value});
    value % stride == 0 ? pool.Remove(entry) : kept.push_back(value);
  }
  CHECK(ValuesOf(pool) == kept);
}

TEST_CASE("The nearest member of a set is the first in reading order among equals") {
  Stream whim;
  const auto any_square = [&] {
    return Point{whim.Between(1, kColumns - 1), whim.Between(0, kRows - 1)};
  };
  for (int trial = 0; trial < 500; ++trial) {
    BitGrid squares;
    for (int count = 0; count < trial; ++count) squares.Add(any_square());
    const Point centre = any_square();
    Point nearest;
    squares.ForEach([&](Point at) {
      if (nearest == kNowhere || SquaredDistance(at, centre) < SquaredDistance(nearest, centre))
        nearest = at;
    });
    REQUIRE(squares.NearestTo(centre) == nearest);
  }
}

TEST_CASE("Typed names are tidied, and typos get a suggestion") {
  CHECK(NormalizeName("  Food  Ration\r") == "food_ration");
  CHECK(SuggestionFor("valt", {"temple", "vault"}) == "; did you mean \"vault\"?");
  CHECK(SuggestionFor("kitchen", {"temple", "vault"}).empty());
}

TEST_CASE("Control characters and broken UTF-8 are never printed") {
  CHECK(Printable("Zo\u00eb\x1b[2J") == "Zo\u00eb\uFFFD[2J");
  CHECK(IsValidUtf8("Zo\u00eb"));
  CHECK_FALSE(IsValidUtf8("Zo\xeb"));
}

}  // namespace
}  // namespace yendor
