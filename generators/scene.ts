import type { Hazard } from "../program/avoided.js";
import { assign, imports, type Line, statement, type Term, term } from "../program/build.js";
import type { Program, Statement } from "../program/syntax.js";
import { type Contents, contentsOf } from "./contents.js";
import type { Dice } from "./dice.js";
import type { Feature } from "./features.js";
import type { Protocol } from "./hooks.js";
import { defineShow } from "./show.js";
import { type Builtin, classAsThing, type Sketch, type Thing } from "./sketch.js";
import type { Swarm } from "./swarm.js";

/** A finished program, with what `featuresOf` would find in it. */
export interface Composition {
  readonly program: Program;
  readonly features: ReadonlySet<Feature>;
}

/** A case under construction: its steps so far, and the names that further steps can use. */
export class Scene {
  /** The ordinary attribute names of this case. They are few, so that layers collide. */
  readonly names: string[] = [];
  /** The special methods that this case dwells on. */
  readonly protocols: Protocol[] = [];
  /** The built-in type, if any, that the classes of this case may derive from. */
  root: Builtin | undefined;
  readonly classes: Sketch[] = [];
  readonly metaclasses: Sketch[] = [];
  readonly descriptorClasses: Sketch[] = [];
  readonly instances: Thing[] = [];
  readonly descriptors: Thing[] = [];
  /** Whether some class may have been made that no name holds. */
  hasLostClass = false;
  /** Whether a class without a dictionary may have been given a base that has one. */
  hasLentDict = false;
  lineCount = 0;

  private readonly steps: Statement[] = [];
  private readonly features = new Set<Feature>();
  private readonly modules = new Set<string>();
  private readonly done = new Set<string>();
  private valueCount = 0;

  constructor(
    readonly dice: Dice,
    private readonly swarm: Swarm,
    private readonly avoided: ReadonlySet<Hazard>,
  ) {}

  has(feature: Feature): boolean {
    return this.swarm.on.has(feature);
  }

  isAbout(feature: Feature): boolean {
    return this.swarm.themes.has(feature);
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

  /** Assigning `__bases__` visits subclasses, but only an override of `mro` can tell. */
  mayAssignBases(): boolean {
    return !this.isAbout("mro-override") || this.mayVisitSubclasses();
  }

  allows(lines: readonly Line[]): boolean {
    return this.inspect(lines) !== undefined;
  }

  /** Those of the terms that use no feature which is off. A step that shows several things keeps the rest. */
  usable<Item extends Term>(terms: readonly Item[]): Item[] {
    return terms.filter((one) => this.allows([term(one)]));
  }

  /** Adds all of the steps, or none if any uses a feature that is off. So subjects need not check for themselves. */
  add(...lines: Line[]): boolean {
    const steps = lines.map(statement);
    const contents = this.inspect(steps);
    if (!contents) return false;
    this.steps.push(...steps);
    this.lineCount += contents.lineCount;
    for (const feature of contents.features) this.features.add(feature);
    for (const module of contents.modules) this.modules.add(module);
    return true;
  }

  /** Adds the steps unless the case already has those of this name. Tells whether it has them now. */
  once(name: string, ...lines: Line[]): boolean {
    if (!this.done.has(name) && this.add(...lines)) this.done.add(name);
    return this.done.has(name);
  }

  /** Binds a scratch name, so that steps can use it even if the definition that follows is refused. */
  reserve(name: string, standIn: Term = "A"): void {
    this.once(name, assign(name, standIn));
    this.hasLostClass = true;
  }

  private inspect(lines: readonly Line[]): Contents | undefined {
    const contents = contentsOf(lines);
    for (const feature of contents.features) if (!this.has(feature)) return undefined;
    return contents;
  }

  /** A number that the case has not stored before, so that a stale read shows. */
  freshValue(): number {
    return ++this.valueCount;
  }

  /** Instances, and classes as instances of their metaclasses. */
  things(): Thing[] {
    return [...this.instances, ...this.classes.map(classAsThing)];
  }

  anyThing(): Thing {
    const classChance = this.metaclasses.length > 0 ? 0.4 : 0.2;
    return this.dice.chance(classChance) ? classAsThing(this.anyClass()) : this.anyInstance();
  }

  anyInstance(): Thing {
    return this.dice.pick(this.instances);
  }

  anyClass(): Sketch {
    return this.dice.pick(this.classes);
  }

  anyName(): string {
    return this.dice.pick(this.names);
  }

  finish(): Composition {
    const modules = [...this.modules].sort().map(imports);
    const show = defineShow({
      names: [...this.descriptors, ...this.instances].map(({ name }) => name),
      hasMetaclasses: this.features.has("metaclasses"),
      namesCallableTypes: this.has("builtin-reprs"),
    });
    return { program: { steps: [...modules, show, ...this.steps] }, features: this.features };
  }
}

/** Something that a case may do once its hierarchy stands. */
export interface Move {
  /** The theme that calls for the move. Without one, every case may make it. */
  readonly theme?: Feature;
  /** A feature that the move uses, though its steps do not spell it out. */
  readonly needs?: Feature;
  readonly weight: number;
  readonly play: (scene: Scene) => void;
}
