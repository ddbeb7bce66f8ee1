import { batch, createSignal } from 'solid-js';
import type { Reading } from '../../../shared/bar/draft';
import type { Plan } from '../../../shared/bar/plan';
import type { TypedText } from '../../../shared/library';
import { api } from '../../api';
import { latestOnly } from '../../api/latest';
import type { Session } from '../../documents/session';
import { attempt, messageOf } from '../../ui/toast';
import { mergePlans, type PlanDocument } from '../editor/plan-store';

/** How long typing must pause before the text is read, in milliseconds. */
const PAUSE = 250;
/** After a rest this long, typing makes a new undo step. */
const REST = 2000;
const LABEL = 'Edit the text';
const UNREAD: Reading = { errors: [], notes: [], problems: [], lines: new Map() };

/**
 * The plan as text that can be edited. What is typed joins the session's document at once, so it is saved, followed
 * and undone like any edit. When it can be read, it is merged with whatever the plan has gained since typing began.
 */
type Typing = {
  /** Undefined until the plan has been written out. */
  text(): string | undefined;
  reading(): Reading;
  withSites(): boolean;
  showSites(shown: boolean): void;
  /** Why text that can be read is not in the plan: the same orders changed meanwhile, or it was typed elsewhere. */
  waiting(): 'clash' | 'unapplied' | undefined;
  type(text: string): void;
  /** Reads the text without waiting for a pause. */
  readNow(): Promise<void>;
  /** Takes the text into the plan, over any change that it clashes with. */
  apply(): Promise<void>;
  /** Writes the plan out afresh, dropping text that is not part of it. */
  rewrite(): Promise<void>;
  /** To be called when the session's document has changed. */
  follow(): Promise<void>;
};

/** Typed buildings were placed without knowing of those added meanwhile, so any that now have a problem move. */
async function withRoomMade(present: Plan, merged: Plan, read: Reading): Promise<Plan> {
  const old = new Set(present.orders.map(({ id }) => id));
  const { problems } = await api.sim.run(merged);
  if (problems.length <= read.problems.length || merged.orders.every(({ id }) => old.has(id))) return merged;
  const again = await api.text.apply(present, (await api.text.write(merged, false)).text);
  return again.plan && again.problems.length < problems.length ? again.plan : merged;
}

export function createTyping(session: Session<PlanDocument>): Typing {
  /**
   * Text that stands for `plan`. Every reading is matched against `origin`, the plan that the text was written from,
   * so a line that is cut and pasted back, or mistyped for a moment, keeps its site.
   */
  const [shown, setShown] = createSignal<{ text: string; plan: Plan; origin: Plan; opening: number }>();
  const [reading, setReading] = createSignal(UNREAD);
  const [withSites, setWithSites] = createSignal(false);
  const [waiting, setWaiting] = createSignal<'clash' | 'unapplied'>();
  let own: TypedText | undefined;
  let lastRead: TypedText | undefined;
  let spell = { at: 0 };
  let timer: ReturnType<typeof setTimeout> | undefined;

  const write = latestOnly<void>(() =>
    attempt(async () => {
      const [{ plan }, opening] = [session.document(), session.openings()];
      const { text, lines } = await api.text.write(plan, withSites());
      if (session.document().typed) return;
      spell = { at: 0 };
      batch(() => {
        setShown({ text, plan, origin: plan, opening });
        setReading({ ...UNREAD, lines });
      });
    }),
  );

  async function readOnce(typed: TypedText, force: boolean): Promise<void> {
    const origin = shown()?.plan === typed.base ? (shown()?.origin ?? typed.base) : typed.base;
    const read = await api.text
      .apply(origin, typed.text)
      .catch((error): Reading => ({ ...UNREAD, errors: [{ line: 1, message: messageOf(error) }] }));
    const present = session.document().plan;
    // Two windows that both applied one text would add its orders twice.
    const mine = force || typed === own ? read.plan : undefined;
    const merged = mine && mergePlans(typed.base, mine, present);
    const plan = merged && merged !== mine ? await withRoomMade(present, merged, read) : (merged ?? (force && mine));
    if (session.document().typed !== typed) return;
    if (session.document().plan !== present) return readOnce(typed, force);
    lastRead = typed;
    batch(() => {
      setReading(read);
      setWaiting(plan || !read.plan ? undefined : mine ? 'clash' : 'unapplied');
      if (!plan || !mine) return;
      setShown({ text: typed.text, plan: mine, origin, opening: session.openings() });
      session.edit(LABEL, () => ({ plan }), spell);
    });
  }

  const read = latestOnly((force: boolean) =>
    attempt(async () => {
      const { typed } = session.document();
      if (typed) await readOnce(typed, force);
    }),
  );

  const current = (): ReturnType<typeof shown> => (shown()?.opening === session.openings() ? shown() : undefined);

  return {
    text: () => session.document().typed?.text ?? current()?.text,
    reading,
    withSites,
    waiting: () => session.document().typed && waiting(),
    showSites(sites) {
      setWithSites(sites);
      if (!session.document().typed) void write();
    },
    type(text) {
      const { plan, typed } = session.document();
      if (Date.now() - spell.at > REST) spell = { at: 0 };
      spell.at = Date.now();
      own = { text, base: typed?.base ?? current()?.plan ?? plan };
      session.edit(LABEL, () => ({ plan, typed: own }), spell);
      clearTimeout(timer);
      timer = setTimeout(() => read(false), PAUSE);
    },
    readNow: () => read(false),
    apply: () => read(true),
    rewrite() {
      session.edit('Discard the text', (document) => (document.typed ? { plan: document.plan } : document));
      return write();
    },
    async follow() {
      const { plan, typed } = session.document();
      if (typed) {
        if (typed !== own && typed !== lastRead) await read(false);
        return;
      }
      const isOutdated = current()?.plan !== plan || reading().errors.length > 0;
      own = lastRead = undefined;
      if (isOutdated) await write();
    },
  };
}
