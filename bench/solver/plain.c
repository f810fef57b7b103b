// plain.ts in C, as a baseline. It reads a problem that peer.ts wrote, and times its set-up and updates.
// Usage: plain PROBLEM NEIGHBOURS UPDATES. Prints the milliseconds and the two bandwidths.

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

// A negative distance means unrelated, since -ffast-math rules out infinity.
typedef struct {
  int items, senses, hypotheses;
  double *first_hypothesis, *group, *weight, *candidate, *context, *sense;
} Problem;

typedef struct {
  int count, *first, *second;
  double *context_square, *sense_square;
} Pairs;

static double *doubles(size_t count) { return calloc(count, sizeof(double)); }

static double *read_doubles(FILE *file, size_t count) {
  double *values = doubles(count);
  if (fread(values, sizeof(double), count, file) != count) exit(1);
  return values;
}

static Problem read_problem(const char *path) {
  FILE *file = fopen(path, "rb");
  double *sizes = read_doubles(file, 3);
  Problem problem = {sizes[0], sizes[1], sizes[2]};
  problem.first_hypothesis = read_doubles(file, problem.items + 1);
  problem.group = read_doubles(file, problem.items);
  problem.weight = read_doubles(file, problem.items);
  problem.candidate = read_doubles(file, problem.hypotheses);
  problem.context = read_doubles(file, (size_t)problem.items * problem.items);
  problem.sense = read_doubles(file, (size_t)problem.senses * problem.senses);
  return problem;
}

static const double *sorted_row;

static int nearer_first(const void *left, const void *right) {
  int a = *(const int *)left, b = *(const int *)right;
  return sorted_row[a] < sorted_row[b] ? -1 : sorted_row[a] > sorted_row[b] ? 1 : a - b;
}

static char *find_links(const Problem *problem, int neighbours) {
  int n = problem->items, *others = malloc(n * sizeof(int));
  char *linked = calloc(n, n);
  for (int a = 0; a < n; a++) {
    int count = 0;
    sorted_row = problem->context + a * n;
    for (int b = 0; b < n; b++)
      if (problem->group[a] != problem->group[b] && sorted_row[b] >= 0) others[count++] = b;
    qsort(others, count, sizeof(int), nearer_first);
    for (int at = 0; at < count && at < neighbours; at++) linked[a * n + others[at]] = linked[others[at] * n + a] = 1;
  }
  return linked;
}

static Pairs list_pairs(const Problem *problem, const char *linked) {
  int n = problem->items, room = 0;
  const double *first = problem->first_hypothesis;
  for (int a = 0; a < n; a++)
    for (int b = a + 1; b < n; b++) room += linked[a * n + b] * (first[a + 1] - first[a]) * (first[b + 1] - first[b]);
  Pairs pairs = {0, malloc(room * sizeof(int)), malloc(room * sizeof(int)), doubles(room), doubles(room)};
  for (int a = 0; a < n; a++)
    for (int b = a + 1; b < n; b++) {
      if (!linked[a * n + b]) continue;
      double context = problem->context[a * n + b];
      for (int j = first[a]; j < first[a + 1]; j++)
        for (int l = first[b]; l < first[b + 1]; l++) {
          double sense = problem->sense[(int)problem->candidate[j] * problem->senses + (int)problem->candidate[l]];
          if (sense < 0) continue;
          pairs.first[pairs.count] = j;
          pairs.second[pairs.count] = l;
          pairs.context_square[pairs.count] = context * context;
          pairs.sense_square[pairs.count++] = sense * sense;
        }
    }
  return pairs;
}

// One update. `variance` holds the two squared bandwidths.
static void update(const Problem *problem, const Pairs *pairs, double *restrict kernel, double *probability,
                   double *variance) {
  int count = problem->hypotheses;
  const double *first = problem->first_hypothesis;
  double *restrict mass = doubles(count), *restrict claim = doubles(count);
  double *restrict density = doubles(count), *restrict taken = doubles(count), *item_density = doubles(problem->items);
  for (int a = 0; a < problem->items; a++)
    for (int j = first[a], end = first[a + 1]; j < end; j++) mass[j] = problem->weight[a] * probability[j];

  // A loop of its own lets the compiler use the vector exp of the C library.
  double context_rate = -0.5 / variance[0], sense_rate = -0.5 / variance[1];
  for (int p = 0; p < pairs->count; p++)
    kernel[p] = exp(context_rate * pairs->context_square[p] + sense_rate * pairs->sense_square[p]);
  for (int p = 0; p < pairs->count; p++) {
    density[pairs->first[p]] += kernel[p] * mass[pairs->second[p]];
    density[pairs->second[p]] += kernel[p] * mass[pairs->first[p]];
  }
  for (int a = 0; a < problem->items; a++) {
    int start = first[a], end = first[a + 1];
    for (int j = start; j < end; j++) item_density[a] += probability[j] * density[j];
    for (int j = start; j < end && item_density[a] > 0; j++) claim[j] = mass[j] / item_density[a];
  }

  double total = 0, context = 0, sense = 0;
  for (int p = 0; p < pairs->count; p++) {
    int j = pairs->first[p], l = pairs->second[p];
    double to_first = kernel[p] * claim[l], to_second = kernel[p] * claim[j];
    taken[j] += to_first;
    taken[l] += to_second;
    double both = to_first * mass[j] + to_second * mass[l];
    total += both;
    context += both * pairs->context_square[p];
    sense += both * pairs->sense_square[p];
  }
  variance[0] = context / total;
  variance[1] = sense / total;

  for (int a = 0; a < problem->items; a++) {
    if (item_density[a] == 0) continue;
    int start = first[a], end = first[a + 1];
    double sum = 0;
    for (int j = start; j < end; j++) sum += probability[j] *= density[j] / item_density[a] + taken[j];
    for (int j = start; j < end; j++) probability[j] /= sum;
  }
  free(mass), free(claim), free(density), free(taken), free(item_density);
}

static double milliseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

int main(int count, char **arguments) {
  if (count != 4) return 2;
  Problem problem = read_problem(arguments[1]);
  double started = milliseconds();
  Pairs pairs = list_pairs(&problem, find_links(&problem, atoi(arguments[2])));
  double *kernel = doubles(pairs.count), *probability = doubles(problem.hypotheses), variance[] = {1, 1};
  const double *first = problem.first_hypothesis;
  for (int a = 0; a < problem.items; a++)
    for (int j = first[a]; j < first[a + 1]; j++) probability[j] = 1 / (first[a + 1] - first[a]);
  for (int left = atoi(arguments[3]); left > 0; left--) update(&problem, &pairs, kernel, probability, variance);
  printf("%f %.9f %.9f\n", milliseconds() - started, sqrt(variance[0]), sqrt(variance[1]));
}
