import Plus from 'lucide-solid/icons/plus';
import Redo from 'lucide-solid/icons/redo-2';
import Undo from 'lucide-solid/icons/undo-2';
import type { JSX } from 'solid-js';
import { LIMITS } from '../../shared/limits';
import type { BuildList } from '../../shared/sc2/list-run';
import { RACES, type Race } from '../../shared/sc2/tech-tree';
import { Button, IconButton } from '../ui/Button';
import { Checkbox, type Option, Segmented, Select, TextField } from '../ui/fields';
import { Menu, type MenuItem } from '../ui/Menu';
import { attempt } from '../ui/toast';
import { exportList, exportLog, pickList } from './files';
import { RACE_LABELS } from './labels';
import { createSavedLists } from './saved-lists';
import {
  blankList,
  canRedo,
  canUndo,
  editList,
  isUnsaved,
  list,
  listId,
  openNewList,
  openSc2List,
  redo,
  undo,
} from './session';

const GAME_SUPPLY_CAP = 200;
const RACE_OPTIONS = RACES.map((value) => ({ value, label: RACE_LABELS[value] }));
const POLICIES: Option<BuildList['policy']>[] = [
  { value: 'reference', label: 'Three workers on each gas' },
  { value: 'optimizer', label: 'Gas only as needed' },
];
const FILE_ITEMS: MenuItem[] = [
  { label: 'Open a list file…', hint: 'One name a line', run: pickList },
  {
    label: 'Duplicate this list',
    run: () => openNewList({ ...list(), name: `${list().name} copy`.slice(-LIMITS.nameLength) }),
  },
  { label: 'Save the list as text', run: exportList },
  { label: 'Save the log as JSON', hint: 'As forwardSim.sh prints it', run: exportLog },
];

/** No item is of two races, so another race is another list. */
function chooseRace(race: Race): void {
  if (race !== list().race) void attempt(() => openNewList(blankList(race)));
}

export function ListBar(): JSX.Element {
  const saved = createSavedLists();
  const saveState = (): string => (isUnsaved() ? 'Not saved yet' : 'Saved in the library');
  return (
    <div class="toolbar sc2-bar">
      <Segmented label="Race" value={list().race} options={RACE_OPTIONS} onChange={chooseRace} />
      <TextField
        label="List name"
        hideLabel
        class="sc2-name"
        value={list().name}
        maxLength={LIMITS.nameLength}
        onChange={(name) => editList({ name: name.trim() || blankList(list().race).name })}
      />
      <Button variant="ghost" icon={Plus} onClick={() => attempt(() => openNewList(blankList(list().race)))}>
        New
      </Button>
      <Select
        label="Open a saved list"
        hideLabel
        class="sc2-open"
        placeholder="Open…"
        value={undefined}
        disabled={saved().length === 0}
        options={saved().map(({ id, name }) => ({ value: id, label: name }))}
        onChange={(id) => attempt(() => openSc2List(id))}
      />
      <Menu label="File" items={FILE_ITEMS} />
      <IconButton icon={Undo} label="Undo" shortcut="Ctrl+Z" disabled={!canUndo()} onClick={undo} />
      <IconButton icon={Redo} label="Redo" shortcut="Ctrl+Y" disabled={!canRedo()} onClick={redo} />
      <span class="grow truncate faint">{listId() && saveState()}</span>
      <Checkbox label="Abilities" checked={list().abilities} onChange={(abilities) => editList({ abilities })} />
      <Checkbox
        label={`Supply cap ${list().supplyCap ?? GAME_SUPPLY_CAP}`}
        checked={list().supplyCap !== undefined}
        onChange={(capped) => editList({ supplyCap: capped ? GAME_SUPPLY_CAP : undefined })}
      />
      <Select
        label="Workers"
        hideLabel
        value={list().policy}
        options={POLICIES}
        onChange={(policy) => editList({ policy })}
      />
    </div>
  );
}
