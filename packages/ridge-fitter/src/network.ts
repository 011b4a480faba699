import type { Random } from "@principal-curves/core/toolkit";

/** A network with one hidden layer of tanh units, trained by Adam. */
export class Network {
  /** Each unit's bias, then its weights: first the hidden units, then the outputs. */
  weights: Float64Array;
  private readonly gradient: Float64Array;
  /** Adam's running means of the gradient and of its square. */
  private readonly first: Float64Array;
  private readonly second: Float64Array;
  private readonly hidden: Float64Array;
  private readonly outputsFrom: number;
  private steps = 0;

  constructor(
    inputs: number,
    width: number,
    private readonly outputs: number,
    random: Random,
  ) {
    this.outputsFrom = width * (inputs + 1);
    const size = this.outputsFrom + outputs * (width + 1);
    this.weights = new Float64Array(size).map(
      (_, k) => random.normal() * (k < this.outputsFrom ? 2 / Math.sqrt(inputs) : 0.3 / Math.sqrt(width)),
    );
    [this.gradient, this.first, this.second] = [0, 1, 2].map(() => new Float64Array(size));
    this.hidden = new Float64Array(width);
  }

  private unit(from: number, values: Float64Array): number {
    let total = this.weights[from];
    for (let j = 0; j < values.length; j++) total += this.weights[from + 1 + j] * values[j];
    return total;
  }

  forward(x: Float64Array): Float64Array {
    const { hidden } = this;
    for (let h = 0; h < hidden.length; h++) hidden[h] = Math.tanh(this.unit(h * (x.length + 1), x));
    return new Float64Array(this.outputs).map((_, k) => this.unit(this.outputsFrom + k * (hidden.length + 1), hidden));
  }

  /** Backpropagation, after `forward(x)`: accumulates the gradient, given the loss's derivatives by the outputs. */
  backward(x: Float64Array, slopes: Float64Array): void {
    const { hidden, gradient, weights, outputsFrom } = this;
    for (let k = 0; k < slopes.length; k++) gradient[outputsFrom + k * (hidden.length + 1)] += slopes[k];
    for (let h = 0; h < hidden.length; h++) {
      let slope = 0;
      for (let k = 0; k < slopes.length; k++) {
        const at = outputsFrom + k * (hidden.length + 1) + 1 + h;
        gradient[at] += slopes[k] * hidden[h];
        slope += slopes[k] * weights[at];
      }
      slope *= 1 - hidden[h] ** 2;
      gradient[h * (x.length + 1)] += slope;
      for (let j = 0; j < x.length; j++) gradient[h * (x.length + 1) + 1 + j] += slope * x[j];
    }
  }

  /** Takes one Adam step with the accumulated gradient, then clears it. */
  step(rate: number): void {
    const { gradient, weights, first, second } = this;
    const size = (rate * Math.sqrt(1 - 0.999 ** ++this.steps)) / (1 - 0.9 ** this.steps);
    for (let k = 0; k < weights.length; k++) {
      first[k] += 0.1 * (gradient[k] - first[k]);
      second[k] += 0.001 * (gradient[k] ** 2 - second[k]);
      weights[k] -= (size * first[k]) / (Math.sqrt(second[k]) + 1e-8);
    }
    gradient.fill(0);
  }
}
