import type { Hazard } from "../program/avoided.js";
import { assign, imports, type Line, statement, type Term, term } from "../program/build.js";
import type { Program, Statement } from "../program/syntax.js";
import { type Builtin, type ClassDescription, classAsObject, type NamedObject } from "./class-description.js";
import type { Dice } from "./dice.js";
import type { Feature } from "./feature-table.js";
import type { Protocol } from "./hooks.js";
import { type Contents, inspect } from "./inspection/inspect.js";
import { CLASS, Globals, METACLASS } from "./inspection/scope.js";
import { featuresOfWord, MODELLED_MODULES } from "./inspection/sign-index.js";
import { defineShow } from "./show.js";
import type { ListedGenerator } from "./step-generators.js";
import type { Swarm } from "./swarm.js";

export interface Composition {
  readonly program: Program;
  /** Those of the step generators that made it, and those that its syntax shows. */
  readonly features: ReadonlySet<Feature>;
  readonly draws: readonly Draw[];
}

/** One run of a step generator. */
export interface Draw {
  readonly generator: ListedGenerator;
  /** Whether it added steps. */
  isUsed: boolean;
  /** Whether any of its steps were refused, for a feature that is off. */
  isRefused: boolean;
}

const kindOf = ({ role }: ClassDescription) => (role === "metaclass" ? METACLASS : CLASS);

/** A case under construction: its steps so far, and the names that further steps can use. */
export class CaseBuilder {
  /** The ordinary attribute names of this case. They are few, so that layers collide. */
  readonly names: string[] = [];
  /** The special methods that this case dwells on. */
  readonly protocols: Protocol[] = [];
  /** Those that only unmodelled steps call. Classes define them from the start. */
  readonly unmodelledProtocols: Protocol[] = [];
  /** The built-in type, if any, that the classes of this case may derive from. */
  root: Builtin | undefined;
  readonly classes: ClassDescription[] = [];
  readonly metaclasses: ClassDescription[] = [];
  readonly descriptorClasses: ClassDescription[] = [];
  readonly instances: NamedObject[] = [];
  readonly descriptors: NamedObject[] = [];
  /** Whether some class may have been made that no name holds. */
  hasLostClass = false;
  /** The bases of each such class that has several. */
  readonly joinedByLostClass: ClassDescription[] = [];
  /** Whether a class without a dictionary may have been given a base that has one. */
  hasLentDict = false;
  lineCount = 0;

  private readonly steps: Statement[] = [];
  private readonly features = new Set<Feature>();
  private readonly modules = new Set<string>();
  private readonly done = new Set<string>();
  private readonly assumed = new Set<string>();
  private readonly globals = new Globals();
  /** Class bodies are most of a case, and this spares them a second inspection. */
  private readonly members = new Map<Line, Contents>();
  private readonly draws: Draw[] = [];
  private running: Draw | undefined;
  private valueCount = 0;
  private firstUnmodelledStep: number | undefined;

  constructor(
    readonly dice: Dice,
    readonly swarm: Swarm,
    private readonly avoided: ReadonlySet<Hazard>,
  ) {}

  has(feature: Feature): boolean {
    return this.swarm.has(feature);
  }

  isAbout(feature: Feature): boolean {
    return this.swarm.themes.has(feature);
  }

  /** Whether the runtime can follow the steps that are being added. */
  get isInModel(): boolean {
    return this.firstUnmodelledStep === undefined;
  }

  /** Starts the last part of the case, which dwells on what the runtime does not model. */
  leaveModel(): void {
    this.firstUnmodelledStep = this.steps.length;
    this.protocols.splice(0, this.protocols.length, ...this.unmodelledProtocols.splice(0));
  }

  avoids(hazard: Hazard): boolean {
    return this.avoided.has(hazard);
  }

  mayVisitSubclasses(): boolean {
    return !this.hasLostClass || !this.avoids("visiting-subclasses-after-a-lost-class");
  }

  mayDeclareSlots(): boolean {
    return !this.hasLentDict || !this.avoids("splicing-a-dict-into-slots");
  }

  /** Assigning `__bases__` visits subclasses, and an override of `mro` can tell. */
  mayAssignBases(): boolean {
    return !this.isAbout("mro-override") || this.mayVisitSubclasses();
  }

  /** A lost descendant with several bases may refuse the new order, but only until it is collected. */
  mayReorder(heir: ClassDescription): boolean {
    return this.mayVisitSubclasses() || !this.joinedByLostClass.some(({ mro }) => mro.includes(heir));
  }

  /** Takes these classes to be defined before the case starts, by a program with these features. No step may replace one. */
  assume(classes: readonly ClassDescription[], features: readonly Feature[]): void {
    // Step generators take these two for granted.
    for (const name of ["A", "B"]) this.globals.bind(name, CLASS);
    for (const one of classes) {
      this.globals.bind(one.name, kindOf(one));
      this.assumed.add(one.name);
    }
    for (const feature of features) this.features.add(feature);
  }

  allows(lines: readonly Line[]): boolean {
    return this.areOn(this.featuresIn(lines));
  }

  /** Whether a special method of this name may be defined or used. */
  allowsName(name: string): boolean {
    return this.areOn(featuresOfWord(name));
  }

  /** Whether the lines may stand in the body of a class that is yet to be defined. */
  allowsInBody(owner: ClassDescription, lines: readonly Line[]): boolean {
    const kind = kindOf(owner);
    const outer = this.globals.nested();
    outer.bind(owner.name, kind);
    const body = outer.nested(kind);
    return lines.every((line) => {
      const contents = inspect([line], body);
      this.members.set(line, contents);
      return this.areOn(contents.features);
    });
  }

  /** The features that these lines would show by their syntax, as the next steps. */
  featuresIn(lines: readonly Line[]): readonly Feature[] {
    return inspect(lines, this.globals.nested()).features;
  }

  run(generator: ListedGenerator): void {
    this.running = { generator, isUsed: false, isRefused: false };
    this.draws.push(this.running);
    generator.generate(this);
    this.running = undefined;
  }

  /** Those of the terms that use no feature which is off. A step that shows several values keeps the rest. */
  usable<Item extends Term>(terms: readonly Item[]): Item[] {
    return terms.filter((one) => this.allows([term(one)]));
  }

  /** Adds all of the steps, or none if any uses a feature that is off. So step generators need not check. */
  add(...lines: Line[]): boolean {
    const isAdded = this.append(lines);
    const draw = this.running;
    if (draw && isAdded) {
      draw.isUsed = true;
      for (const feature of draw.generator.features) this.features.add(feature);
    } else if (draw) draw.isRefused = true;
    return isAdded;
  }

  private append(lines: readonly Line[]): boolean {
    const steps = lines.map(statement);
    // The steps may yet be refused, so what they bind is kept apart.
    const scope = this.globals.nested();
    const { features, modules, lineCount } = inspect(steps, scope, this.members);
    const bound = scope.boundHere();
    if (!this.areOn(features)) return false;
    if (this.assumed.size > 0 && bound.some(({ name }) => this.assumed.has(name))) return false;
    this.steps.push(...steps);
    this.lineCount += lineCount;
    for (const feature of features) this.features.add(feature);
    for (const module of modules) this.modules.add(module);
    for (const { name, value } of bound) this.globals.bind(name, value);
    return true;
  }

  /** Adds the steps as `add` does, and gives a function that adds them again with no second inspection. */
  addRepeatable(...lines: Line[]): (() => void) | undefined {
    const [from, before] = [this.steps.length, this.lineCount];
    if (!this.add(...lines)) return undefined;
    const [steps, lineCount] = [this.steps.slice(from), this.lineCount - before];
    return () => {
      this.steps.push(...steps);
      this.lineCount += lineCount;
    };
  }

  /** Adds the steps unless the case already has those of this name. Tells whether it has them now. */
  once(name: string, ...lines: Line[]): boolean {
    if (!this.done.has(name) && this.add(...lines)) this.done.add(name);
    return this.done.has(name);
  }

  /** Binds a scratch name, so that steps can use it even if the definition that follows is refused. */
  reserve(name: string, standIn: Term = "A"): void {
    if (!this.done.has(name) && this.append([assign(name, standIn)])) this.done.add(name);
    this.hasLostClass = true;
  }

  private areOn(features: readonly Feature[]): boolean {
    for (const feature of features) if (!this.has(feature)) return false;
    return true;
  }

  /** A number that the case has not stored before, so that a stale read shows. */
  freshValue(): number {
    return ++this.valueCount;
  }

  /** Instances, and classes as instances of their metaclasses. */
  namedObjects(): NamedObject[] {
    return [...this.instances, ...this.classes.map(classAsObject)];
  }

  anyObject(): NamedObject {
    const classChance = this.metaclasses.length > 0 ? 0.4 : 0.2;
    return this.dice.chance(classChance) ? classAsObject(this.anyClass()) : this.anyInstance();
  }

  anyInstance(): NamedObject {
    return this.dice.pick(this.instances);
  }

  anyClass(): ClassDescription {
    return this.dice.pick(this.classes);
  }

  anyName(): string {
    return this.dice.pick(this.names);
  }

  finish(): Composition {
    const modules = [...this.modules].sort();
    const early = modules.filter((module) => MODELLED_MODULES.has(module)).map(imports);
    const late = modules.filter((module) => !MODELLED_MODULES.has(module)).map(imports);
    const steps = this.steps.toSpliced(this.firstUnmodelledStep ?? this.steps.length, 0, ...late);
    const show = defineShow({
      names: [...this.descriptors, ...this.instances].map(({ name }) => name),
      hasMetaclasses: this.features.has("metaclasses"),
      namesCallableTypes: this.has("builtin-reprs"),
    });
    return {
      program: { steps: [...early, show, ...steps] },
      features: this.features,
      draws: this.draws,
    };
  }
}
