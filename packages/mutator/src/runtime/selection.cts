type Tests = ReadonlySet<string>;

// Neighbouring mutants tend to fail the same tests.
const RECENT = 8;

/** Chooses the tests to run before the whole file. That shortens a kill, and is wasted on a survivor. */
class Selection {
  /** The times of a run of the whole file without a mutant: of the part that fewer tests would shorten, and of all. */
  ms = { tests: 0, all: 0 };
  readonly #size: number;
  #killers: string[] = [];
  // The chances start even: a third each for a recent killer, for another test, and for none.
  #tried = 3;
  #killed = 2;
  #killedAgain = 1;

  constructor(size: number) {
    this.#size = size;
  }

  /** Null among the tests that reach a mutant stands for code outside any test. */
  for(reaching: ReadonlySet<string | null>): Tests[] {
    const isEverywhere = reaching.has(null);
    const killers = new Set(this.#killers.filter((test) => isEverywhere || reaching.has(test)));
    const first = this.#pays(killers, this.#killedAgain / this.#tried) ? [killers] : [];
    const taken = first.length * this.#killedAgain;
    const chance = (this.#killed - taken) / (this.#tried - taken);
    const addsTests = !isEverywhere && reaching.size > first.length * killers.size;
    return addsTests && this.#pays(reaching, chance) ? [...first, reaching as Tests] : first;
  }

  /** Whether two runs of one test are quicker than one run of this many. */
  paysToIsolate(tests: number): boolean {
    return tests > RECENT && (this.ms.tests * tests) / this.#size > this.ms.all - this.ms.tests;
  }

  /** Undefined for a mutant that was not killed. */
  learn(killer: string | undefined): void {
    this.#tried++;
    if (killer === undefined) return;
    this.#killed++;
    if (this.#killers.includes(killer)) this.#killedAgain++;
    this.#killers = [killer, ...this.#killers.filter((test) => test !== killer)].slice(0, RECENT);
  }

  #pays({ size }: { size: number }, chance: number): boolean {
    const saved = this.ms.tests * (1 - size / this.#size);
    return size > 0 && chance * saved > (1 - chance) * (this.ms.all - saved);
  }
}

export = Selection;
