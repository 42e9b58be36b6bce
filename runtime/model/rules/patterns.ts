import { type Rule, statedIn } from "./rule.js";

const needs: Rule["needs"] = "matchStatement";

/** What the patterns of a `match` statement decide. */
export const PATTERN_RULES = {
  ...statedIn(
    { cFunction: "match_class" },
    {
      "match.class": {
        summary: "a class pattern asks isinstance() about {type}, hooks and all, before it reads anything",
        situation: "a class pattern tests its subject",
        rarity: "common",
        needs,
      },
      "match.not-a-class": {
        summary: "a class pattern takes only a class, and not a tuple, a union or any other {type}",
        situation: "a class pattern names something other than a class",
        rarity: "rare",
        refuses: true,
        needs,
      },
      "match.self": {
        summary:
          "{type} has no __match_args__ and extends a built-in value type, so one position takes the subject itself",
        situation: "a class pattern of a built-in type, or of a subclass, captures its whole subject",
        rarity: "notable",
        needs,
      },
      "match.attribute": {
        summary:
          "a class pattern reads {name} from its subject, and reads every attribute before it matches any",
        situation: "a class pattern reads the attributes of its subject",
        rarity: "common",
        needs,
      },
      "match.missing-attribute": {
        summary: "reading {name} raised AttributeError, so the class pattern fails and raises nothing",
        situation: "the subject of a class pattern lacks an attribute",
        rarity: "notable",
        needs,
      },
      "match.repeated-attribute": {
        summary: "a class pattern may name {name} only once, by position or by keyword",
        situation: "a class pattern has two sub-patterns for one attribute",
        rarity: "rare",
        refuses: true,
        needs,
      },
    },
  ),
  ...statedIn(
    { section: "Customizing positional arguments in class pattern matching", cFunction: "match_class" },
    {
      "match.positions": {
        summary:
          "__match_args__ is read from {type}, the class in the pattern, and names the attribute of each position",
        situation: "__match_args__ gives the positions of a class pattern their attributes",
        rarity: "notable",
        needs,
      },
      "match.too-many-positions": {
        summary: "the pattern has more positions than {type} has names for",
        situation: "a class pattern has too many positional sub-patterns",
        rarity: "rare",
        refuses: true,
        needs,
      },
      "match.bad-match-args": {
        summary: "__match_args__ must be exactly a tuple, and each item that is used exactly a str",
        situation: "__match_args__ is not a tuple of strings",
        rarity: "rare",
        refuses: true,
        needs,
      },
    },
  ),
  ...statedIn(
    { cFunction: "inherit_patma_flags" },
    {
      "match.sequence": {
        summary: "{type} is marked as a sequence, so a sequence pattern may ask for its length and its items",
        situation: "a sequence pattern takes its subject apart",
        rarity: "notable",
        needs,
      },
      "match.not-sequence": {
        summary: "{type} is not marked as a sequence, so a sequence pattern fails whatever methods it has",
        situation: "a sequence pattern meets a subject that does not count as a sequence",
        rarity: "common",
        needs,
      },
      "match.mapping": {
        summary: "{type} is marked as a mapping, so a mapping pattern may ask for its length and its keys",
        situation: "a mapping pattern takes its subject apart",
        rarity: "common",
        needs,
      },
      "match.not-mapping": {
        summary: "{type} is not marked as a mapping, so a mapping pattern fails whatever methods it has",
        situation: "a mapping pattern meets a subject that does not count as a mapping",
        rarity: "common",
        needs,
      },
      "match.registered": {
        summary: "registering marks {type} as a sequence or as a mapping, and no longer as the other",
        situation: "a class or its base has been registered as a Sequence or a Mapping",
        rarity: "rare",
        cFunction: "set_collection_flag_recursive",
        needs,
      },
    },
  ),
  ...statedIn(
    { cFunction: "match_keys" },
    {
      "match.keys": {
        summary:
          "a mapping pattern calls get() with two arguments for every key, before it matches any value",
        situation: "a mapping pattern looks up its keys",
        rarity: "notable",
        needs,
      },
      "match.duplicate-key": {
        summary: "two keys of the mapping pattern turn out to be equal",
        situation: "two keys of a mapping pattern are equal",
        rarity: "rare",
        refuses: true,
        needs,
      },
    },
  ),
  ...statedIn(
    { cFunction: "compiler_match_inner" },
    {
      "match.value": {
        summary: "a value pattern tests subject == value, with no shortcut for identity",
        situation: "a value pattern compares its subject",
        rarity: "common",
        cFunction: "compiler_pattern_value",
        needs,
      },
      "match.singleton": {
        summary: "None, True and False match by identity, and no __eq__ is asked",
        situation: "a pattern is None, True or False",
        rarity: "common",
        cFunction: "compiler_pattern_singleton",
        needs,
      },
      "match.guard": {
        summary: "the names of a pattern are bound before its guard runs, and stay bound if that fails",
        situation: "a case has a guard",
        rarity: "common",
        needs,
      },
    },
  ),
};
