#include "content/piece.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "content/collection.h"
#include "content/piece_limits.h"
#include "content/thing_reader.h"

namespace yendor {
namespace {

constexpr size_t kMostVariants = 64;
constexpr int kMostCutDoors = 16;
constexpr std::array kVariantKeys{"map",   "legend",  "region",  "room", "place",
                                  "dark",  "stretch", "doors",   "door", "fill",
                                  "stock", "special", "secluded"};

std::vector<Habitat> ReadHabitats(const Node* node, EnumSet<PieceKind> kinds) {
  if (node != nullptr && node->Is(Node::Type::kTable)) {
    std::vector<Habitat> habitats;
    for (const Node& entry : node->Entries()) {
      habitats.push_back({entry.Choose<Branch>("branch", entry.key), ReadSpan(entry)});
    }
    return habitats;
  }
  const bool is_vault = kinds.Has(PieceKind::kVault) || kinds.Has(PieceKind::kAltar);
  return {{.branch = is_vault ? std::optional(Branch::kMain) : std::nullopt,
           .levels = node != nullptr ? ReadSpan(*node) : Span{}}};
}

Stretch ReadStretch(const Node& node, const Variant& variant, const Rule& rule) {
  if (!variant.plan.drawn()) node.Refuse("only a map can be stretched");
  TableReader table(node);
  Stretch stretch{.cites = ReadCitation(table, &rule)};
  for (const Node& column : table.List("columns")) {
    stretch.columns.push_back(column.Integer(0, variant.plan.width - 1));
  }
  for (const Node& row : table.List("rows")) {
    stretch.rows.push_back(row.Integer(0, variant.plan.height - 1));
  }
  stretch.by = ReadAmount(table.Require("by"), 0, kLargestPiece.x);
  table.Finish();
  if (stretch.columns.empty() && stretch.rows.empty()) {
    node.Refuse(R"(a stretch needs "columns" or "rows")");
  }
  return stretch;
}

Terrain ReadDoor(const Node& node) {
  const Terrain door = ReadTerrain(node);
  if (!kAnyDoor.Has(door)) node.Refuse(Quoted(node.text) + " is no kind of door");
  return door;
}

Variant ReadVariant(const Content& content, const Node& keys, const Rule& rule) {
  TableReader table(keys);
  Variant variant;
  ReadWeight(table, variant.weight);
  for (const char* key : kVariantKeys) table.Find(key);
  table.Finish();

  variant.plan = ReadBlueprint(content, table, &rule, Canvas::kPiece);
  if (table.Find("dark") != nullptr) variant.lit = !variant.plan.dark;
  for (const Node& entry : table.List("stretch")) {
    variant.stretches.push_back(ReadStretch(entry, variant, rule));
  }
  if (const Node* doors = table.Find("doors")) variant.doors = ReadAmount(*doors, 0, kMostCutDoors);
  if (const Node* door = table.Find("door")) variant.door = ReadDoor(*door);
  if (const Node* fill = table.Find("fill")) variant.fill = ReadOdds(*fill);
  table.Flag("stock", variant.stock);
  table.Flag("special", variant.special);
  table.Flag("secluded", variant.secluded);
  return variant;
}

// A variant's keys replace the file's, except that its entries come after the file's.
Node KeysOfVariant(const Node& document, Node own) {
  Node keys{.key = "variant", .where = own.where};
  for (const Node& entry : document.children) {
    if (std::ranges::count(kVariantKeys, entry.name) > 0) keys.children.push_back(entry);
  }
  own.Entries();
  const auto shared = std::ranges::find(keys.children, "place", &Node::name);
  const auto added = std::ranges::find(own.children, "place", &Node::name);
  if (shared != keys.children.end() && added != own.children.end()) {
    std::vector<Node> entries(shared->List().begin(), shared->List().end());
    entries.insert(entries.end(), added->List().begin(), added->List().end());
    added->type = Node::Type::kList;
    added->children = std::move(entries);
  }
  MergeDocument(keys, std::move(own));
  return keys;
}

void ReadVariants(const Content& content, const Node& document, std::span<const Node> listed,
                  Piece& piece) {
  const Node only{.where = document.where};
  if (listed.size() > kMostVariants) {
    listed.back().Refuse(absl::StrCat("a piece has at most ", kMostVariants, " variants"));
  }
  size_t entries = 0;
  for (const Node& own : listed.empty() ? std::span(&only, 1) : listed) {
    const Variant& variant = piece.variants.emplace_back(
        ReadVariant(content, KeysOfVariant(document, own), piece.declarations->rule()));
    piece.wiring.AddRegionsOf(variant.plan);
    entries += LeavesOf(variant.plan.placements).size();
    if (entries > kMostPlacements) {
      own.Refuse(absl::StrCat("a file may have at most ", kMostPlacements, " things to place"));
    }
  }
}

}  // namespace

std::string ReadRuleId(const Node& node, std::string_view typed) {
  constexpr size_t kLongestId = 48;
  const std::string id = absl::AsciiStrToLower(absl::StripAsciiWhitespace(std::string(typed)));
  if (id.empty() || id.size() > kLongestId || !absl::ascii_isalpha(id[0]) ||
      id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789._-") != std::string::npos) {
    node.Refuse(absl::StrCat("an id is up to ", kLongestId, " ASCII letters, digits, dots and ",
                             "hyphens, such as \"piece.rat-hall\", unlike ", Quoted(typed)));
  }
  return id;
}

std::string ReadEntryText(const Node& node) {
  std::string text = node.Text();
  std::ranges::replace(text, '\n', ' ');
  absl::RemoveExtraAsciiWhitespace(&text);
  return Printable(text);
}

bool Piece::Suits(Branch branch, int number, int depth) const {
  return std::ranges::any_of(habitats, [&](const Habitat& habitat) {
    return habitat.branch ? habitat.branch == branch && habitat.levels.Has(number)
                          : habitat.levels.Has(depth);
  });
}

std::shared_ptr<const Declarations> ReadDeclarations(const std::string& id, TableReader& file) {
  const Node* about = file.Find("about");
  auto declarations =
      std::make_shared<Declarations>(id, about != nullptr ? ReadEntryText(*about) : "");
  if (const Node* rules = file.Find("rules")) {
    for (const Node& entry : rules->Entries()) {
      declarations->AddRule(ReadRuleId(entry, entry.key), ReadEntryText(entry));
    }
  }
  if (const Node* rolls = file.Find("rolls")) {
    for (const Node& entry : rolls->Entries()) {
      RequirePlainName(entry, "roll");
      declarations->AddRoll(NormalizeName(entry.key), ReadEntryText(entry));
    }
  }
  return declarations;
}

Piece ReadPiece(const Content& content, const Node& document) {
  TableReader file(document);
  const Node& id = file.Require("id");
  Piece piece{.name = ReadRuleId(id, id.Text()), .kinds = {PieceKind::kVault}, .where = id.where};
  piece.declarations = ReadDeclarations(piece.name, file);
  file.Set("kind", "kind of piece", piece.kinds);
  ReadWeight(file, piece.weight);
  piece.habitats = ReadHabitats(file.Find("depth"), piece.kinds);
  for (const Node& god : file.List("gods")) piece.gods.push_back(ReadGod(content, god).name);
  if (const Node* share = file.Find("replaces")) piece.replaces = ReadOdds(*share);
  file.Flag("needs_light", piece.needs_light);
  file.Flag("rotate", piece.rotates);
  file.Flag("mirror", piece.mirrors);
  piece.wiring = ReadWiring(file);
  const std::span<const Node> variants = file.List("variant");
  for (const char* key : kVariantKeys) file.Find(key);
  file.Finish();

  ReadVariants(content, document, variants, piece);
  piece.wiring.AddTagsIn(document);
  RequireWithinLimits(content, piece);
  return piece;
}

std::shared_ptr<const Piece> ReadWiringOfMap(const std::string& name, const Node& document,
                                             const Blueprint& plan) {
  TableReader file(document);
  Piece piece{.name = name, .wiring = ReadWiring(file), .where = document.where};
  const Wiring& wiring = piece.wiring;
  if (wiring.triggers.empty() && wiring.variables.empty() && wiring.selectors.empty())
    return nullptr;
  piece.wiring.AddRegionsOf(plan);
  piece.wiring.AddTagsIn(document);
  piece.source = WriteDocument(document);
  return std::make_shared<const Piece>(std::move(piece));
}

}  // namespace yendor
