import { type Constants, constantsFor } from '../../../shared/halite/constants';
import type {
  Cell,
  Command,
  Direction,
  GameEvent,
  HaliteMap,
  Player,
  Position,
  RecordedShip,
  Standing,
  Start,
  Statistics,
} from '../../../shared/halite/game';
import { rank } from './ranking';
import { type Diamond, type Torus, torusOf } from './torus';

/** `step` is this turn's order: an index into `DIRECTIONS`, or `BUILD`. */
type GameShip = RecordedShip & { step: number; orderedOn: number; sunk: boolean };

export type GamePlayer = Omit<Player, 'ships'> & {
  ships: GameShip[];
  state: 'playing' | 'ran-out' | 'eliminated';
  /** The bank after each turn that it was alive for, from turn 0. */
  banks: number[];
  statistics: Statistics;
};

export type TurnOutcome = {
  events: GameEvent[];
  /** Cells whose halite may have changed; one may be listed twice. */
  touched: Cell[];
  /** Players whose commands broke a rule on this turn. */
  offences: { player: number; reason: string }[];
  /** Moves that a ship could not pay for. It stayed and mined. */
  unpaid: { player: number; id: number }[];
};

const BUILD = 5;
const NOBODY = -1;

function stepOf(direction: Direction): number {
  if (direction === 'o') return 0;
  if (direction === 'n') return 1;
  if (direction === 's') return 2;
  return direction === 'e' ? 3 : 4;
}

/** A game under the official rules. It changes in place, and is itself the position that bots are shown. */
export class Game implements Position {
  readonly constants: Constants;
  readonly width: number;
  readonly height: number;
  readonly halite: Int32Array;
  readonly players: GamePlayer[];
  readonly seed: number;
  turn = 1;
  over = false;
  haliteLeft: number;
  private readonly torus: Torus;
  private readonly inspiring: Diamond;
  private readonly shipsById: (GameShip | undefined)[] = [];
  private readonly baseOwner: Int8Array;
  /** The id of a ship on each cell. */
  private readonly occupant: Int32Array;
  /** The owner of the ship on each cell, as a bit. */
  private readonly ownerAt: Uint16Array;
  private dropoffCount = 0;
  private outcome: TurnOutcome = { events: [], touched: [], offences: [], unpaid: [] };

  /** The seed only breaks ties in the ranking. */
  constructor(map: HaliteMap, seed: number, constants: Constants = constantsFor(map), start?: Start) {
    this.constants = constants;
    this.seed = seed;
    this.width = map.width;
    this.height = map.height;
    this.halite = map.halite.slice();
    for (const shipyard of map.shipyards) this.halite[shipyard] = 0;
    this.haliteLeft = this.halite.reduce((sum, halite) => sum + halite, 0);
    this.torus = torusOf(map);
    this.inspiring = this.torus.diamond(constants.INSPIRATION_RADIUS);
    this.baseOwner = new Int8Array(this.torus.size).fill(NOBODY);
    this.occupant = new Int32Array(this.torus.size).fill(NOBODY);
    this.ownerAt = new Uint16Array(this.torus.size);
    this.players = map.shipyards.map((shipyard, id) => {
      this.baseOwner[shipyard] = id;
      const bank = constants.INITIAL_ENERGY;
      const statistics = newStatistics(shipyard);
      return { id, bank, shipyard, ships: [], dropoffs: [], state: 'playing', banks: [bank], statistics };
    });
    if (start) this.resume(start);
  }

  /**
   * Plays a turn. `commands` is by player, and null eliminates one (a timeout, say).
   * The official engine numbers one turn's new ships in hash order, so a replay passes its own `spawnOrder` of players.
   */
  play(commands: readonly (readonly Command[] | null)[], spawnOrder?: readonly number[]): TurnOutcome {
    this.outcome = { events: [], touched: [], offences: [], unpaid: [] };
    const spawning: GamePlayer[] = [];
    for (const player of this.players) {
      if (player.state === 'eliminated') continue;
      const own = commands[player.id];
      const taken = own ? this.takeCommands(player, own) : undefined;
      if (typeof taken === 'string') this.outcome.offences.push({ player: player.id, reason: taken });
      if (taken === true) spawning.unshift(player);
      else if (taken !== false) this.eliminate(player);
    }
    if (spawnOrder) spawning.sort((a, b) => spawnOrder.indexOf(a.id) - spawnOrder.indexOf(b.id));

    for (const player of this.players) this.buildAndMove(player);
    this.collide();
    for (const player of this.players) this.unload(player);
    for (const player of spawning) this.spawn(player);
    const aborted = this.constants.STRICT_ERRORS && this.hasBlundered();
    for (const player of this.players) this.mine(player, aborted);
    this.endTurn();
    this.over ||= aborted;
    return this.outcome;
  }

  /** By player, as things stand. */
  standings(): Standing[] {
    return rank(this.players, this.seed);
  }

  private resume(start: Start): void {
    for (const player of this.players) {
      const { bank, dropoffs, ships } = start[player.id];
      Object.assign(player, { bank, banks: [bank] });
      for (const cell of dropoffs) {
        this.baseOwner[cell] = player.id;
        player.dropoffs.push({ id: this.dropoffCount++, cell });
        player.statistics.depositedAt.set(cell, 0);
      }
      for (const { cell, cargo } of ships) {
        const id = this.shipsById.length;
        const ship = { id, owner: player.id, cell, cargo, inspired: false, step: 0, orderedOn: 0, sunk: false };
        this.shipsById.push(ship);
        player.ships.push(ship);
      }
    }
    if (this.constants.INSPIRATION_ENABLED) this.inspire();
  }

  /** Whether the player spawns, or the rule that its commands break. */
  private takeCommands(player: GamePlayer, commands: readonly Command[]): boolean | string {
    let spawns = false;
    let spending = 0;
    for (const command of commands) {
      if (command.type === 'g') {
        if (spawns) return 'spawned twice in one turn';
        spawns = true;
        spending += this.constants.NEW_ENTITY_ENERGY_COST;
        continue;
      }
      const ship = this.shipsById[command.id];
      if (ship?.owner !== player.id) return `gave a command to ship ${command.id}, which it does not own`;
      if (ship.orderedOn === this.turn) return `gave two commands to ship ${ship.id}`;
      ship.orderedOn = this.turn;
      if (command.type === 'm') ship.step = stepOf(command.direction);
      else if (this.baseOwner[ship.cell] !== NOBODY) return `built with ship ${ship.id} on a shipyard or dropoff`;
      else {
        ship.step = BUILD;
        spending += Math.max(0, this.constants.DROPOFF_COST - ship.cargo - this.halite[ship.cell]);
      }
    }
    return spending > player.bank ? `spent ${spending} halite with ${player.bank} in the bank` : spawns;
  }

  private eliminate(player: GamePlayer): void {
    for (const ship of player.ships) this.remove(ship);
    player.ships = [];
    player.bank = 0;
    player.state = 'eliminated';
  }

  private remove(ship: GameShip): void {
    ship.sunk = true;
    this.shipsById[ship.id] = undefined;
    this.occupant[ship.cell] = NOBODY;
  }

  private buildAndMove(player: GamePlayer): void {
    const { MOVE_COST_RATIO, INSPIRED_MOVE_COST_RATIO } = this.constants;
    for (const ship of player.ships) {
      this.occupant[ship.cell] = NOBODY;
      if (ship.step === BUILD) this.build(player, ship);
      else if (ship.step !== 0) {
        const cost = Math.floor(this.halite[ship.cell] / (ship.inspired ? INSPIRED_MOVE_COST_RATIO : MOVE_COST_RATIO));
        if (cost > ship.cargo) {
          ship.step = 0;
          this.outcome.unpaid.push({ player: player.id, id: ship.id });
        } else {
          ship.cargo -= cost;
          ship.cell = this.torus.steps[5 * ship.cell + ship.step];
        }
      }
    }
  }

  private build(player: GamePlayer, ship: GameShip): void {
    const { cell, id, cargo } = ship;
    this.baseOwner[cell] = player.id;
    player.dropoffs.push({ id: this.dropoffCount++, cell });
    player.bank -= this.constants.DROPOFF_COST;
    this.deposit(cell, cargo + this.halite[cell]);
    this.addHalite(cell, -this.halite[cell]);
    this.remove(ship);
    this.outcome.events.push({ type: 'construct', cell, id, owner: player.id });
  }

  private collide(): void {
    let crowds: Map<Cell, GameShip[]> | undefined;
    for (const player of this.players)
      for (const ship of player.ships) {
        if (ship.sunk) continue;
        const first = this.occupant[ship.cell];
        if (first === NOBODY) this.occupant[ship.cell] = ship.id;
        else {
          crowds ??= new Map();
          crowds.set(ship.cell, [...(crowds.get(ship.cell) ?? [this.shipsById[first] as GameShip]), ship]);
        }
      }
    if (crowds) for (const [cell, ships] of crowds) this.wreck(cell, ships);
  }

  private wreck(cell: Cell, ships: GameShip[]): void {
    const onBase = this.baseOwner[cell] !== NOBODY;
    for (const ship of ships) {
      const { statistics } = this.players[ship.owner];
      statistics.collisions++;
      if (ships.some((other) => other !== ship && other.owner === ship.owner)) statistics.selfCollisions++;
      if (this.baseOwner[cell] === ship.owner) statistics.baseCollisions++;
      else statistics.dropped += ship.cargo;
      if (onBase) this.deposit(cell, ship.cargo);
      else this.addHalite(cell, ship.cargo);
      this.remove(ship);
    }
    this.outcome.events.push({ type: 'shipwreck', cell, ships: ships.map(({ id }) => id) });
  }

  private unload(player: GamePlayer): void {
    for (const ship of player.ships)
      if (this.baseOwner[ship.cell] === player.id && !ship.sunk) {
        this.deposit(ship.cell, ship.cargo);
        ship.cargo = 0;
      }
  }

  private spawn(player: GamePlayer): void {
    const { id: owner, shipyard: cell, statistics } = player;
    const id = this.shipsById.length;
    // A step other than 0 keeps a new ship from mining.
    const ship: GameShip = { id, owner, cell, cargo: 0, inspired: false, step: 1, orderedOn: 0, sunk: false };
    this.shipsById.push(ship);
    player.ships.push(ship);
    player.bank -= this.constants.NEW_ENTITY_ENERGY_COST;
    statistics.spawned++;
    statistics.lastSpawnTurn = this.turn;
    this.outcome.events.push({ type: 'spawn', cell, id, owner });
    if (this.occupant[cell] === NOBODY) this.occupant[cell] = id;
    else this.wreck(cell, [this.shipsById[this.occupant[cell]] as GameShip, ship]);
  }

  private hasBlundered(): boolean {
    return this.outcome.unpaid.length > 0 || this.players.some(({ statistics }) => statistics.selfCollisions > 0);
  }

  /** Also clears away the sunk ships and the orders, which is all that an aborted turn does. */
  private mine(player: GamePlayer, aborted: boolean): void {
    const { MAX_ENERGY, EXTRACT_RATIO, INSPIRED_EXTRACT_RATIO, INSPIRED_BONUS_MULTIPLIER } = this.constants;
    let afloat = 0;
    for (const ship of player.ships) {
      if (ship.sunk) continue;
      player.ships[afloat++] = ship;
      if (ship.step === 0 && this.halite[ship.cell] > 0 && !aborted) {
        const room = MAX_ENERGY - ship.cargo;
        const share = Math.ceil(this.halite[ship.cell] / (ship.inspired ? INSPIRED_EXTRACT_RATIO : EXTRACT_RATIO));
        const mined = Math.min(share, room);
        const bonus = ship.inspired ? Math.min(Math.floor(mined * INSPIRED_BONUS_MULTIPLIER), room - mined) : 0;
        ship.cargo += mined + bonus;
        player.statistics.mined += mined;
        player.statistics.bonus += bonus;
        this.addHalite(ship.cell, -mined);
      }
      ship.step = 0;
    }
    if (afloat < player.ships.length) player.ships.length = afloat;
  }

  private deposit(base: Cell, amount: number): void {
    const player = this.players[this.baseOwner[base]];
    const { statistics } = player;
    player.bank += amount;
    statistics.deposited += amount;
    statistics.depositedAt.set(base, (statistics.depositedAt.get(base) ?? 0) + amount);
  }

  private addHalite(cell: Cell, amount: number): void {
    this.halite[cell] += amount;
    this.haliteLeft += amount;
    this.outcome.touched.push(cell);
  }

  private endTurn(): void {
    const { players, constants } = this;
    let playing = 0;
    for (const player of players) {
      player.statistics.peakShips = Math.max(player.statistics.peakShips, player.ships.length);
      if (player.state !== 'playing') continue;
      player.banks.push(player.bank);
      if (player.ships.length === 0 && player.bank < constants.NEW_ENTITY_ENERGY_COST) player.state = 'ran-out';
      else playing++;
    }
    const decided =
      this.haliteLeft === 0
        ? players.every(({ ships }) => ships.every(({ cargo }) => cargo === 0))
        : playing < Math.min(2, players.length);
    this.over = decided || this.turn >= constants.MAX_TURNS;
    this.turn++;
    if (constants.INSPIRATION_ENABLED) this.inspire();
  }

  private inspire(): void {
    const { count, cells } = this.inspiring;
    const { ownerAt } = this;
    const needed = this.constants.INSPIRATION_SHIP_COUNT;
    ownerAt.fill(0);
    for (const player of this.players) for (const ship of player.ships) ownerAt[ship.cell] = 1 << player.id;
    for (const player of this.players) {
      const others = ~(1 << player.id);
      for (const ship of player.ships) {
        let enemies = 0;
        for (let i = count * ship.cell, end = i + count; i < end && enemies < needed; i++)
          if ((ownerAt[cells[i]] & others) !== 0) enemies++;
        ship.inspired = enemies >= needed;
      }
    }
  }
}

function newStatistics(shipyard: Cell): Statistics {
  return {
    deposited: 0,
    depositedAt: new Map([[shipyard, 0]]),
    mined: 0,
    bonus: 0,
    dropped: 0,
    spawned: 0,
    peakShips: 0,
    lastSpawnTurn: 0,
    collisions: 0,
    selfCollisions: 0,
    baseCollisions: 0,
  };
}
