// Reads a piece's wiring into its program. For this folder's own files.
#pragma once

#include "content/document.h"
#include "triggers/program.h"

namespace yendor::triggers {

// What a value's number means, beyond the variables, which come first.
YD_ENUM(Reading, kAmount, kSuccess)

class Compiler final : public query::LocalNames {
 public:
  Compiler(const Content& content, const Piece& piece) : content_(content), piece_(piece) {}
  Program Compile() &&;

 private:
  // compiler.cpp
  std::optional<size_t> FindNumber(const std::string& name) override;
  std::optional<size_t> FindSubject(std::string_view typed) override;
  std::vector<std::string> Names() const override;
  query::Vocabulary vocabulary() { return {.content = content_, .tags = no_tags_, .locals = this}; }
  query::Value ReadNumber(const Node& node);
  query::Value ReadValueLike(const Node& node, const query::Value& other);
  query::Condition ReadCondition(const Node& node);
  size_t ReadSignal(const Node& node);
  std::vector<size_t> ReadRegions(const Node& node) const;
  void ReadCue(const Node& node, Trigger& trigger);
  void ReadTrigger(const Node& node);

  // selector_reader.cpp
  std::optional<Selector> FindOwnName(std::string_view typed) const;
  Selector ReadName(const Node& node, std::string_view typed) const;
  Selector ReadFilter(const Node& node);
  Selector ReadSelector(const Node& node);
  Selector ReadSelector(const Node& node, EnumSet<Sort> wanted);
  std::optional<Selector> FindSelector(TableReader& table, const char* key);

  // step_reader.cpp
  Steps ReadSteps(const Node& list, const Step& outer);
  Step ReadStep(const Node& node, const Step& outer);
  void ReadCitations(TableReader& table, Step& step) const;
  void ReadEffect(const Node& node, TableReader& table, Step& step);
  void ReadSet(const Node& name, TableReader& table, Step& step);
  Steps ReadRelations(const Node& name, const Node& assigned, const Step& outer);
  void ReadNewValue(const Node& name, TableReader& table, SetProperty& set);
  Spawn ReadSpawn(const Node& entry, TableReader& table, const Step& step);
  Move ReadMove(const Node& things, TableReader& table);
  Apply ReadApply(const Node& what, TableReader& table);
  Emit ReadEmit(const Node& name, TableReader& table);

  const Content& content_;
  const Piece& piece_;
  query::Tags no_tags_;
  std::vector<std::string> selector_names_;
  Program program_;
};

inline constexpr EnumSet<Sort> kCreatureSorts{Sort::kHero, Sort::kMonster};

// What a parser made of a node's text, or else a refusal at its line.
template <class Value>
Value OrRefuse(absl::StatusOr<Value> result, const Node& node) {
  if (!result.ok()) node.Refuse(std::string(result.status().message()));
  return *std::move(result);
}

}  // namespace yendor::triggers
