"""Scenarios for the tests of both `fuzz` and `prove`."""

HALL = """
map = '''
--------
|@.....|
--------
'''
"""

# Only a walk to the fifth square with the gold left on the third breaks it.
RARE = (
    HALL
    + """
hero.gold = 10
invariant = ["hero.x == 5 and hero.gold == 0 implies gold.x != 3"]
"""
)
RARE_SCRIPT = ["move e", "move e", "drop gold", "move e", "move e"]

# The corpse rises with chance 1/3 a turn, from its 12th turn.
RIDER = (
    HALL
    + """
place = [{ at = [6, 1], item = "famine_corpse", age = 11 }]
"""
)
