// A user's content, and trigger state in saves, clones and bones.
#include "audit/audit.h"
#include "state/hash.h"
#include "store/save_file.h"
#include "triggers/stage.h"

namespace yendor::test {
namespace {

const Files kCrypt{
    {"monsters.toml",
     "[grue]\nsymbol = 'g'\nlevel = 2\nspeed = 0\n[newt]\nsymbol = ':'\nlevel = 9\nspeed = 1\n"},
    {"gods.toml", "[nyx]\ntitle = 'Nÿx'\nalignment = 'neutral'\nlikes = [{ act = 'search' }]\n"},
    {"crypt.toml", R"(id = "piece.crypt"
map = '''
-----
'.ag|
-----
'''
legend = { a = { altar = "nyx" }, g = { monster = "grue", tag = "keeper", hostile = false } }
vars = { knocks = 0 }
[[trigger]]
on = { act = "kick" }
do = [{ set = "knocks", add = 1 }, { emit = "answer", after = 3 }]
[[trigger]]
on = { signal = "answer" }
once = true
do = [{ set = "keeper.hostile", to = 1 }]
)"}};

constexpr std::string_view kInTheCrypt =
    "map = 'x'\nplace = [{ at = 'x', piece = 'piece.crypt' }]\nstart = 'a'\nhero.alignment = "
    "'neutral'";

TEST_CASE("A user adds a monster, a god and a piece, and replaces a monster") {
  Play play = Play::WithContent(kCrypt, kInTheCrypt);
  play.Run(
      "pray; search; expect hero.piety == 16; kick n; wait 3; expect keeper.hostile == 1 and "
      "knocks == 1");
  CHECK(play.game().content()[*play.game().content().FindSpecies("newt")].level == 9);
}

TEST_CASE("A save opens without the content, with every trigger where it was", "[audit.piece]") {
  Play play = GENERATE(true, false)
                  ? Play(Play::WithContent(kCrypt, kInTheCrypt).Run("pray"))
                  : Wired(
                        "{ on = { act = 'kick' }, do = { emit = 'x', after = 3 } }, { on = { "
                        "signal = 'x' }, do = { set = 'n', to = 1 } }");
  play.Run("kick n");
  Play reloaded = play;
  reloaded.game() = ReadSave(BuiltInContent(), WriteSave(play.game())).value();
  CHECK(HashGame(reloaded.Run("search 4").game()) == HashGame(play.Run("search 4").game()));
  play.game().level.pieces.front().variables.front().value += 1;
  CHECK(HashGame(reloaded.game()) != HashGame(play.game()));
  play.game().level.pieces.front().variables.clear();
  CHECK(std::string(AuditState(play.game()).value().audit) == "audit.piece");
}

TEST_CASE("A piece goes on in bones, with its tags and what was pending") {
  const std::string desert =
      "depth = 12\nmap = 'x'\norigin = [5, 2]\nplace = [{ at = 'x', piece = "
      "'piece.altar.fedhas-desert' }]\nstart = '_'\n"
      "force = { 'bones.odds' = 1, 'bones.load' = 1, 'piece.altar.fedhas-desert' = 1 }\n";
  const Play dead =
      Play::WithBones("", desert, "hero.stoning = 5").Run("wait 9; expect game.status == died");
  const int64_t sprouted = dead.Number("sprouted");
  Play heir = Play::WithBones(dead.Bones(), desert, "hero.hp = 900");
  heir.Run("expect level.from_bones == 1 and sprouted == " + std::to_string(sprouted) +
           "; wait 50; expect sprouted == 40");
}

TEST_CASE("Bad content is refused whole, with its file and line") {
  const auto [name, text, refusal] = GENERATE(table<std::string, std::string, std::string>(
      {{"a.toml", "id = 'x'\nmap = '.'\nwieght = 2",
        R"(a.toml:3: unknown key "wieght"; did you mean "weight"?)"},
       {"a.toml", "id = 'x'\nmap = '<'", "a.toml:2: stairs"},
       {"a.toml", "id = 'vault.odds'\nmap = '.'", R"(a.toml:1: the id "vault.odds" is taken)"},
       {"a.toml", "id = 'x'\nmap = 'p'\nplace = [{ at = 'p', piece = 'piece.crss' }]",
        R"(a.toml:3: unknown piece "piece.crss"; did you mean "piece.cross"?)"},
       {"a.toml", "map = '.'", R"(a.toml:1: a piece needs the key "id")"},
       {"gods.toml", "[x]\nalignment = 'lawful'\nlikes = [{ act = 'dance' }]",
        R"(gods.toml:3: unknown action "dance")"},
       {"items.toml", "[gold]\nclass = 'gem'\ntraits = ['never_random']", "items.toml:1: "}}));
  CHECK_THAT(RefusalOfContent({{name, text}}), Catch::StartsWith(refusal));
}

}  // namespace
}  // namespace yendor::test
