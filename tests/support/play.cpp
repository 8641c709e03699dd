#include "support/play.h"

#include <algorithm>
#include <array>
#include <optional>

#include "audit/audit.h"
#include "lab/script.h"
#include "store/bones_file.h"
#include "turn/catalog.h"
#include "turn/prompts.h"
#include "turn/scenario_start.h"
#include "turn/step.h"
#include "turn/user_content.h"
#include "view/map.h"
#include "view/wording.h"

namespace yendor::test {
namespace {

using view::Viewpoint;

template <class Result>
Result OrFail(absl::StatusOr<Result> result) {
  if (!result.ok()) FAIL(std::string(result.status().message()));
  return *std::move(result);
}

std::string Describe(const Game& game, const Event& event, Viewpoint viewpoint) {
  std::string text = std::string(event.rule->id) + " " + event.message->key + ": ";
  view::AppendWording(text, game, event, viewpoint);
  return text;
}

// A semicolon within double quotes is part of an answer.
std::string WithNewlines(std::string_view script) {
  std::string text(script);
  bool quoted = false;
  for (char& letter : text) {
    if (letter == '"' || letter == '\n') quoted = letter == '"' && !quoted;
    if (letter == ';' && !quoted) letter = '\n';
  }
  return text;
}

std::string Draw(const std::array<Glyph, kSquares>& glyphs, Rectangle area) {
  static const view::GlyphTable kTable(*BuiltInContent());
  std::string picture;
  for (int y = area.low.y; y <= area.high.y; ++y) {
    std::string row;
    for (int x = area.low.x; x <= area.high.x; ++x)
      row += kTable[glyphs[Point(x, y).index()]].symbol;
    picture += row.substr(0, row.find_last_not_of(' ') + 1) + "\n";
  }
  return picture;
}

absl::StatusOr<std::shared_ptr<const Content>> Load(const Files& files) {
  std::vector<ContentFile> listed;
  for (const auto& [name, text] : files) listed.push_back({name, text});
  return LoadUserContent(std::move(listed));
}

}  // namespace

struct Play::Session {
  Game game;
  EventLog log;
  lab::Script script;
  Rectangle area;
  std::optional<yendor::Bones> stored;  // What the host has, until a level claims it.
  std::vector<Event> line_events;
  std::string transcript;

  static std::unique_ptr<Session> Start(
      std::string_view text, std::string_view changes, const std::string* bones,
      const std::shared_ptr<const Content>& content = BuiltInContent()) {
    const Scenario scenario = OrFail(ParseScenario(*content, text, "scenario", changes));
    EventLog log;
    const Game game = OrFail(StartScenario(scenario, {}, content, bones != nullptr, log));
    auto session = std::make_unique<Session>(
        Session{.game = game,
                .log = log,
                .script = lab::Script(game, {.file = "scenario", .origin = scenario.origin}),
                .area = {scenario.origin, scenario.origin + scenario.size - Point(1, 1)}});
    if (bones != nullptr && !bones->empty()) session->stored = OrFail(ReadBones(*content, *bones));
    session->Require(session->script.Load(game, scenario));
    session->Record(AuditState(game));
    session->Require(session->Drain());
    session->script.SetFile("run");
    return session;
  }

  void Abandon(const std::string& cause) const {
    constexpr size_t kLongestTranscript = 6000;
    const size_t skipped = transcript.size() - std::min(transcript.size(), kLongestTranscript);
    std::array<Glyph, kSquares> glyphs{};
    view::ObserveGlyphs(game, Viewpoint::kAllSeeing, glyphs);
    FAIL(cause << "\n" << transcript.substr(skipped) << Draw(glyphs, area));
  }

  void Require(const std::optional<lab::Fault>& fault) const {
    if (fault) Abandon(fault->message);
    SUCCEED();
  }

  void Record(const std::optional<Violation>& violation) {
    for (const Event& event : log.events) {
      transcript += "  " + std::to_string(event.turn) + (event.perceived ? " " : " (hidden) ") +
                    Describe(game, event, Viewpoint::kAllSeeing) + "\n";
    }
    line_events.insert(line_events.end(), log.events.begin(), log.events.end());
    if (violation) Abandon(std::string(violation->audit) + ": " + violation->detail);
    script.Observe(game, log);
  }

  Rejection AnswerForBones() {
    std::optional<yendor::Bones> claimed;
    if (stored && stored->key == WantedBonesKey(game)) claimed.swap(stored);
    return SupplyBones(game, claimed ? &*claimed : nullptr, log);
  }

  // Plays all that is queued.
  std::optional<lab::Fault> Drain() {
    lab::Cue cue = script.Next(game);
    for (; cue.kind != lab::CueKind::kFinished; cue = script.Next(game)) {
      if (cue.kind == lab::CueKind::kFailed) return cue.fault;
      if (cue.starts_line) {
        line_events.clear();
        transcript.append("> ").append(cue.text).append("\n");
      }
      const Game before = game;
      const Rejection rejection =
          cue.kind == lab::CueKind::kAct ? Step(game, cue.action, log) : AnswerForBones();
      if (rejection != nullptr) Abandon(std::string("the step was rejected: ") + rejection);
      Record(AuditStep(before, log, game));
    }
    return std::nullopt;
  }

  std::optional<lab::Fault> Run(std::string_view lines) {
    const std::optional<lab::Fault> fault =
        script.Append(game, lab::SplitScript(WithNewlines(lines)));
    return fault ? fault : Drain();
  }

  query::Value ValueNamed(std::string_view name) const {
    query::Value value = OrFail(query::Value::Parse(script.vocabulary(game), name));
    if (value.is_bare_word()) Abandon(value.name() + " is not a value");
    if (!value.Read(script.context(game))) Abandon("there is no " + value.owner() + " here");
    return value;
  }
};

Play::Play(std::unique_ptr<Session> session) : session_(std::move(session)) {}
Play::Play(std::string_view scenario, std::string_view changes)
    : Play(Session::Start(scenario, changes, nullptr)) {}
Play Play::WithContent(const Files& files, std::string_view scenario, std::string_view changes) {
  return Play(Session::Start(scenario, changes, nullptr, OrFail(Load(files))));
}

std::string RefusalOfContent(const Files& files) {
  return std::string(Load(files).status().message());
}

Play Play::WithBones(const std::string& bones, std::string_view scenario,
                     std::string_view changes) {
  return Play(Session::Start(scenario, changes, &bones));
}
Play::Play(const Play& other) : Play(std::make_unique<Session>(*other.session_)) {}
Play& Play::operator=(const Play& other) {
  if (this != &other) *session_ = *other.session_;
  return *this;
}
Play::~Play() = default;

Play& Play::Run(std::string_view script) {
  session_->Require(session_->Run(script));
  return *this;
}

std::string Play::ErrorOf(std::string_view line) {
  const std::optional<lab::Fault> fault = session_->Run(line);
  if (!fault) session_->Abandon("no error came of: " + std::string(line));
  SUCCEED();
  return fault.value_or(lab::Fault{}).message;
}

int64_t Play::Number(std::string_view value) const {
  return session_->ValueNamed(value).Read(session_->script.context(session_->game)).value_or(0);
}

std::string Play::Word(std::string_view value) const {
  return session_->ValueNamed(value).Spell(session_->script.context(session_->game)).value_or("");
}

int Play::Fired(std::string_view rule) const {
  const lab::Script& script = session_->script;
  return static_cast<int>(
      script.latest().Of(OrFail(query::ParseRule(script.vocabulary(session_->game), rule))));
}

bool Play::Said(std::string_view message_key) const {
  const Message* message = FindMessage(message_key);
  if (message == nullptr) FAIL("unknown message " << message_key);
  return std::ranges::count(session_->line_events, message, &Event::message) > 0;
}

std::vector<std::string> Play::HeroEvents() const {
  std::vector<std::string> lines;
  for (const Event& event : session_->line_events) {
    if (event.perceived) lines.push_back(Describe(session_->game, event, Viewpoint::kHero));
  }
  return lines;
}

std::string Play::Terrain() const {
  std::array<Glyph, kSquares> glyphs{};
  view::ObserveScenery(session_->game, Viewpoint::kAllSeeing, glyphs);
  return Draw(glyphs, session_->area);
}

std::string Play::HeroView() const {
  std::array<Glyph, kSquares> glyphs{};
  view::ObserveGlyphs(session_->game, Viewpoint::kHero, glyphs);
  return Draw(glyphs, session_->area);
}

std::string Play::Bones() const {
  const Game& game = session_->game;
  return game.bones == nullptr ? "" : WriteBones(game.content(), *game.bones);
}

Game& Play::game() { return session_->game; }
const EventLog& Play::log() const { return session_->log; }

}  // namespace yendor::test
