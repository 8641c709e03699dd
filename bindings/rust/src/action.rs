use yendor_sys as sys;

use crate::calling::name_in;
use crate::{Square, COLUMNS, ROWS};

macro_rules! numbered {
    ($type:ident, $table:ident: $($name:ident = $number:ident),* $(,)?) => {
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        pub struct $type(pub u32);

        impl $type {
            $(pub const $name: Self = Self(sys::$number);)*

            /// The number itself, if this version cannot name it.
            pub fn name(self) -> String {
                name_in(sys::$table, self.0)
            }
        }

        impl std::fmt::Debug for $type {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str(&self.name())
            }
        }
    };
}

numbered! { Verb, YD_TABLE_VERBS:
    WAIT = YD_VERB_WAIT, MOVE = YD_VERB_MOVE, SEARCH = YD_VERB_SEARCH, ATTACK = YD_VERB_ATTACK,
    CHAT = YD_VERB_CHAT, THROW = YD_VERB_THROW, ZAP = YD_VERB_ZAP, ANSWER = YD_VERB_ANSWER,
    DROP = YD_VERB_DROP, PICKUP = YD_VERB_PICKUP, APPLY = YD_VERB_APPLY, READ = YD_VERB_READ,
    OFFER = YD_VERB_OFFER, WEAR = YD_VERB_WEAR, REMOVE = YD_VERB_REMOVE, WIELD = YD_VERB_WIELD,
    EAT = YD_VERB_EAT, QUAFF = YD_VERB_QUAFF, PRAY = YD_VERB_PRAY, LOOK = YD_VERB_LOOK,
    UP = YD_VERB_UP, DOWN = YD_VERB_DOWN, QUIT = YD_VERB_QUIT, OPEN = YD_VERB_OPEN,
    CLOSE = YD_VERB_CLOSE, KICK = YD_VERB_KICK, PUT = YD_VERB_PUT, TAKE = YD_VERB_TAKE,
    DIP = YD_VERB_DIP, SIT = YD_VERB_SIT, PAY = YD_VERB_PAY,
    GIVE = YD_VERB_GIVE, TOUCH = YD_VERB_TOUCH, INVOKE = YD_VERB_INVOKE,
}

numbered! { Direction, YD_TABLE_DIRECTIONS:
    N = YD_DIRECTION_N, E = YD_DIRECTION_E, S = YD_DIRECTION_S, W = YD_DIRECTION_W,
    NE = YD_DIRECTION_NE, SE = YD_DIRECTION_SE, SW = YD_DIRECTION_SW, NW = YD_DIRECTION_NW,
    UP = YD_DIRECTION_UP, DOWN = YD_DIRECTION_DOWN, SELF = YD_DIRECTION_SELF,
}

/// A verb with whichever parts it takes, as in `Action::new(Verb::THROW).with('b').toward(..)`.
/// The fields are numbered as in the C header.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Action {
    pub verb: Verb,
    pub object: u32,
    pub target: u32,
    /// How many of a stack; 0 for all.
    pub count: i32,
}

impl Action {
    pub const fn new(verb: Verb) -> Self {
        Self { verb, object: 0, target: 0, count: 0 }
    }

    pub const fn walk(direction: Direction) -> Self {
        Self::new(Verb::MOVE).toward(direction)
    }

    /// Answers the open prompt with one of its suggestions, numbered from 1.
    pub const fn suggestion(number: u32) -> Self {
        Self { object: number, ..Self::new(Verb::ANSWER) }
    }

    /// A square that is off the map is rejected when it is played.
    pub const fn look_at(at: Square) -> Self {
        let (x, y) = (at.x as usize, at.y as usize);
        let place = if x < COLUMNS && y < ROWS { y * COLUMNS + x } else { ROWS * COLUMNS };
        Self { target: sys::YD_TARGET_SQUARE + place as u32, ..Self::new(Verb::LOOK) }
    }

    /// Aims the patron's power.
    pub const fn invoke_at(at: Square) -> Self {
        Self { verb: Verb::INVOKE, ..Self::look_at(at) }
    }

    /// A letter in the pack, or `'$'` for the purse.
    pub const fn with(self, letter: char) -> Self {
        Self { object: lettered(letter), ..self }
    }

    /// A place in the pile underfoot, from 0 at the top.
    pub const fn with_underfoot(self, place: u16) -> Self {
        Self { object: underfoot(place), ..self }
    }

    pub const fn toward(self, direction: Direction) -> Self {
        Self { target: direction.0, ..self }
    }

    /// The container for `PUT` or the potion for `DIP`, in the pack.
    pub const fn inside(self, letter: char) -> Self {
        Self { target: lettered(letter), ..self }
    }

    /// The same, in the pile underfoot.
    pub const fn inside_underfoot(self, place: u16) -> Self {
        Self { target: underfoot(place), ..self }
    }

    /// Only so many of a stack.
    pub const fn only(self, count: i32) -> Self {
        Self { count, ..self }
    }
}

const fn lettered(letter: char) -> u32 {
    // Other codes would name something underfoot or leave the part out, so they become one that
    // names nothing.
    (if letter.is_ascii_graphic() { letter } else { '?' }) as u32
}

const fn underfoot(place: u16) -> u32 {
    sys::YD_OBJECT_UNDERFOOT + place as u32
}
