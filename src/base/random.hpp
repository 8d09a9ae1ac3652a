// Keyed random streams. The standard library's hashes, shuffles and distributions differ between
// compilers, so none is used.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace goblinpress {

// SplitMix64, started from a key.
class Stream {
 public:
  explicit Stream(std::string_view seed);

  // A fork depends on this stream's key and its own name, never on what has been drawn, so a new
  // field moves no other.
  Stream fork(std::string_view name) const;
  Stream fork(std::uint64_t number) const;

  std::uint64_t next();
  // Unbiased, from 0 to bound - 1.
  std::uint64_t below(std::uint64_t bound);
  int between(int least, int most);
  double real(double least = 0, double most = 1);
  bool chance(double probability) { return real() < probability; }
  // An index, in proportion to the weights. At least one must be above zero.
  std::size_t weighted(std::span<const double> weights);

 private:
  explicit Stream(std::uint64_t key) : key_(key), state_(key) {}

  std::uint64_t key_;
  std::uint64_t state_;
};

// Weighted draws without putting back: the one mechanism behind hands, decks and shuffles.
class Urn {
 public:
  explicit Urn(std::vector<std::uint64_t> weights);

  // The urn must not be empty.
  std::size_t take(Stream& stream);

 private:
  std::vector<std::uint64_t> weights_;
  std::vector<std::uint64_t> sums_;  // a Fenwick tree, so that a draw costs log n
  std::uint64_t total_ = 0;
};

// The numbers below count, in an order that is as likely as any other.
std::vector<std::size_t> shuffled(std::size_t count, Stream& stream);

}  // namespace goblinpress
