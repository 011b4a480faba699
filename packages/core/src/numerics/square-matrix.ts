/** The little of ml-matrix's `Matrix` that its eigendecomposition calls. The whole class would add 9 kB to a bundle. */
export default class SquareMatrix {
  readonly data: Float64Array[];

  constructor(
    readonly rows: number,
    readonly columns: number,
  ) {
    this.data = Array.from({ length: rows }, () => new Float64Array(columns));
  }

  static checkMatrix(matrix: SquareMatrix): SquareMatrix {
    return matrix;
  }

  isSquare(): boolean {
    return this.rows === this.columns;
  }

  isEmpty(): boolean {
    return this.rows === 0;
  }

  get(i: number, j: number): number {
    return this.data[i][j];
  }

  set(i: number, j: number, value: number): void {
    this.data[i][j] = value;
  }
}
