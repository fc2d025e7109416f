#include "load/thing_forms.hpp"

#include "load/effect_forms.hpp"
#include "load/hud_forms.hpp"
#include "load/selector_forms.hpp"

namespace spar {

void fill_projectile(Form& form, ProjectileRules& projectile, const Declared& declared) {
  using enum SignalKind;
  const FormulaCodec formula{declared};
  const auto chain = record([&](Form& inner, ProjectileRules& rules) {
    inner.field("count", rules.chains, formula, "How many times it turns");
    inner.field("within", rules.chain_within, formula, "Of the body that it has just hit");
    inner.field("reach", rules.chain_reach, kChoice, "Between centres, or from the point of the hit to a body's edge");
    inner.field("pick", rules.chain_pick, kChoice, "nearest, farthest, random, weakest or strongest");
  });
  form.field("speed", projectile.speed, formula, "In px/s");
  form.field("radius", projectile.radius, formula, "It meets what comes this near on both axes");
  form.field("lasts", projectile.lasts, formula, "How long it flies at most");
  form.field("damage", projectile.damage, DamageCodec{declared}, "To each body that it hits");
  fill_damage_options(form, projectile.damage, declared);
  form.field("knockback", projectile.knockback, formula, "How far a hit pushes its target away, in px");
  form.field("effects", projectile.effects, EffectsCodec{declared, Host::recipient}, "For each body that it hits");
  form.field("hits", projectile.hits, SelectorCodec{declared, true}, "Whom it can hit, by `side`, `tag` and `where`");
  form.field("hits_again", projectile.hits_again, kPlain,
             "It can hit a body again after leaving it, and a chain turns back when nobody is new");
  form.field("pierce", projectile.pierce, formula, "How many bodies it passes");
  form.field("bounces", projectile.bounces, formula, "Off solids");
  form.field("passes_walls", projectile.passes_walls, kPlain, "No solid stops it");
  form.field("chain", projectile, chain, "After a hit, it turns to another that it has not hit");
  form.field("homing", projectile.homing, formula, "The degrees a second that it turns towards the nearest target");
  form.field("curve", projectile.curve, formula, "The degrees a second that it turns clockwise, read at each step");
  form.field("orbit", projectile.orbit, formula, "If not 0, it circles its maker at this distance");
  fill_triggers(form, projectile.triggers, declared, {start, hit, crit, kill, touch, wall, expire, every});
  form.field("style", projectile.style, record(fill_style), "How the viewer draws it");
  const Selector& hits = projectile.hits;
  if (hits != Selector{.whom = Whom::selection, .side = hits.side, .tag = hits.tag, .where = hits.where})
    form.reject("hits", "`hits` takes only `side`, `tag` and `where`");
}

void fill_zone(Form& form, ZoneRules& zone, const Declared& declared) {
  using enum SignalKind;
  const FormulaCodec formula{declared};
  form.field("radius", zone.radius, formula, "In px");
  form.field("lasts", zone.lasts, formula, "How long it stays");
  form.field("every", zone.every, formula, "The time between ticks; with 0 it has none");
  form.field("follows", zone.follows, kPlain, "It moves with whoever it was laid on");
  form.field("once", zone.once, kPlain, "It goes off once, as soon as anyone is in it: a mine or a pickup");
  form.field("to", zone.to, SelectorCodec{declared, true}, "Whom it affects, of those in it");
  form.field("effects", zone.effects, EffectsCodec{declared, Host::recipient}, "For each of them");
  fill_triggers(form, zone.triggers, declared, {start, hit, crit, kill, touch, expire, every});
  form.field("style", zone.style, record(fill_style), "How the viewer draws it");
  if (!zone.effects.empty() && zone.every.is_zero() && !zone.once)
    form.reject("effects", "these effects would never happen", "give the zone `every`, or `once: true`");
}

}  // namespace spar
