// Turns the table that YD_TABLE names into constants in the enclosing namespace. turn/catalog.cpp
// reads the same tables again to list them, so nothing can be cited without being documented.
//
//   YD_RULE(kWrathBolt, "temple.wrath.bolt", "The entry in the reference.")
//   YD_ROLL(kBoltBlinds, kWrathBolt, "temple.wrath.bolt:blind", "Turns of blindness: 6d50.")
//   YD_MESSAGE(kBoltFalls, "temple.bolt_falls", kFlew, kFelt, "{word} hurls lightning at you!")
//   YD_OPTION(kTempleWrath, kWrathInside, "What `guide` does.", "What `nethack` does.")

#define YD_RULE(constant, id, text) inline constexpr ::yendor::Rule constant{id, text};
#define YD_ROLL(constant, rule, name, text) \
  inline constexpr ::yendor::Roll constant{&(rule), name, text};
#define YD_MESSAGE(constant, key, kind, sense, wording)                                         \
  inline constexpr ::yendor::Message constant{key, ::yendor::EventKind::kind, ::yendor::Sense::sense, \
                                              wording};

#define YD_OPTION(option, rule, guide, nethack)

#include YD_TABLE

#undef YD_OPTION
#undef YD_MESSAGE
#undef YD_ROLL
#undef YD_RULE
#undef YD_TABLE
