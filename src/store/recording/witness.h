// Watches one game, step after step, and says what a recording of it should hold. Recording and
// verifying share it, so that they cannot disagree.
#pragma once

#include <string>
#include <vector>

#include "store/recording/chunk.h"
#include "store/recording/entry.h"

namespace yendor::store {

Preface PrefaceOf(const Game& game);
std::vector<GlyphLook> LooksOf(const Content& content);

class Witness {
 public:
  // The hashes are those that the game would have under these options.
  explicit Witness(EnumSet<Option> options) : options_(options) {}

  // Fills in the entry's digests and scenes. Give it the same entry each time.
  void Observe(const Game& game, const EventLog& log, Entry& entry);
  const SubsystemHashes& hashes() const { return hashes_; }

 private:
  // What a scene's text points into.
  struct Words {
    std::vector<std::string> messages;
    std::vector<std::string> pack;
  };

  void NoteEvents(const Game& game, const EventLog& log, view::Viewpoint viewpoint, Scene& scene);
  bool NotePack(const Game& game, view::Viewpoint viewpoint, Scene& scene);

  EnumSet<Option> options_;
  HashMemos memos_;
  SubsystemHashes hashes_;
  EventLog perceived_;
  EnumArray<view::Viewpoint, Words> words_;
  std::string name_;
  bool near_shops_ = false;
};

}  // namespace yendor::store
