// Index arithmetic. A slot is anything that takes a mark: first the cells in reading order, then
// the edge to the right of each cell, then the edge below each.

/** Row and column steps, by the name of the arrow key. @type {Record<string, Cell>} */
export const ARROWS = {
  ArrowUp: [-1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowDown: [1, 0],
};

export class Grid {
  /** @param {number} height @param {number} width */
  constructor(height, width) {
    this.height = height;
    this.width = width;
    this.area = height * width;
    this.slots = 3 * this.area;
    this.cells = Array.from({ length: this.area }, (_, index) => index);
    /** The slots of the inner edges. */
    this.edges = [
      ...this.cells.filter((cell) => (cell + 1) % width).map((cell) => this.area + cell),
      ...this.cells.slice(0, this.area - width).map((cell) => 2 * this.area + cell),
    ];
  }

  /** The index of a cell, or -1 off the board. @param {Cell} cell */
  index([row, column]) {
    const inside = row >= 0 && row < this.height && column >= 0 && column < this.width;
    return inside ? row * this.width + column : -1;
  }

  /** @param {Cell[]} cells */
  indices(cells) {
    return cells.map((cell) => this.index(cell));
  }

  /** @param {number} index @returns {Cell} */
  cell(index) {
    return [Math.floor(index / this.width), index % this.width];
  }

  /** @param {Point} point */
  at({ x, y }) {
    return this.index([Math.floor(y), Math.floor(x)]);
  }

  /** @param {number} index */
  name(index) {
    const [row, column] = this.cell(index);
    return `r${row + 1}c${column + 1}`;
  }

  /** The cell one step away, or -1. @param {number} index @param {Cell} step */
  beside(index, [down, across]) {
    const [row, column] = this.cell(index);
    return this.index([row + down, column + across]);
  }

  /** @param {number} index */
  neighbours(index) {
    return Object.values(ARROWS)
      .map((step) => this.beside(index, step))
      .filter((other) => other >= 0);
  }

  /** The slot of the edge that two cells share, or -1. @param {number} a @param {number} b */
  between(a, b) {
    const [first, last] = a < b ? [a, b] : [b, a];
    if (first < 0) return -1;
    if (last - first === this.width) return 2 * this.area + first;
    return last - first === 1 && last % this.width ? this.area + first : -1;
  }

  /** @param {Edge} edge */
  slot([a, b]) {
    return this.between(this.index(a), this.index(b));
  }

  /** The cells on either side of an edge. @param {number} slot @returns {[number, number]} */
  sides(slot) {
    const first = slot % this.area;
    return [first, first + (slot < 2 * this.area ? 1 : this.width)];
  }

  /** The cell itself, or the two beside an edge. @param {number} slot */
  cellsOf(slot) {
    return slot < this.area ? [slot] : this.sides(slot);
  }

  /** @param {number} slot @returns {Edge} */
  edge(slot) {
    const [a, b] = this.sides(slot);
    return [this.cell(a), this.cell(b)];
  }

  /**
   * The connected parts of the board, each in reading order.
   * @param {(slot: number) => boolean} passable whether an edge may be crossed
   */
  areas(passable) {
    const seen = new Uint8Array(this.area);
    const parts = [];
    for (const start of this.cells) {
      if (seen[start]) continue;
      seen[start] = 1;
      const part = [start];
      for (const cell of part) {
        for (const other of this.neighbours(cell)) {
          if (seen[other] || !passable(this.between(cell, other))) continue;
          seen[other] = 1;
          part.push(other);
        }
      }
      parts.push(part.sort((a, b) => a - b));
    }
    return parts;
  }
}
