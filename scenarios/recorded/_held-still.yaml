# The recordings were made with every body held in place.
rules: break-escape-shipped
set: {abilities.jab.knockback: 0, abilities.cross.knockback: 0, abilities.npc_punch.knockback: 0}
