#include "base/random.hpp"

#include <bit>
#include <numeric>
#include <stdexcept>

namespace goblinpress {
namespace {

constexpr std::uint64_t golden_gamma = 0x9e3779b97f4a7c15;

std::uint64_t scramble(std::uint64_t z) {
  z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
  z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
  return z ^ (z >> 31);
}

std::uint64_t absorb(std::uint64_t key, std::uint64_t word) {
  return scramble(scramble(~key) + golden_gamma * (word + 1));
}

std::uint64_t absorb(std::uint64_t key, std::string_view text) {
  for (const char c : text) key = absorb(key, static_cast<unsigned char>(c));
  return absorb(key, ~std::uint64_t{text.size()});
}

std::size_t lowest_bit(std::size_t n) {
  return n & (~n + 1);
}

}  // namespace

Stream::Stream(std::string_view seed) : Stream(absorb(0, seed)) {}

Stream Stream::fork(std::string_view name) const {
  return Stream(absorb(key_, name));
}

Stream Stream::fork(std::uint64_t number) const {
  return Stream(absorb(key_, number));
}

std::uint64_t Stream::next() {
  return scramble(state_ += golden_gamma);
}

std::uint64_t Stream::below(std::uint64_t bound) {
  if (bound == 0) throw std::logic_error("a draw from nothing");
  // Draws under 2^64 mod bound would favour the low results. The first test saves a division.
  std::uint64_t draw = next();
  while (draw < bound && draw < (~bound + 1) % bound) draw = next();
  return draw % bound;
}

int Stream::between(int least, int most) {
  return least + static_cast<int>(below(static_cast<std::uint64_t>(most - least) + 1));
}

double Stream::real(double least, double most) {
  return least + (most - least) * (static_cast<double>(next() >> 11) * 0x1p-53);
}

std::size_t Stream::weighted(std::span<const double> weights) {
  double left = real(0, std::accumulate(weights.begin(), weights.end(), 0.0));
  std::size_t chosen = 0;
  for (std::size_t i = 0; i < weights.size() && left >= 0; ++i) {
    if (weights[i] > 0) chosen = i;
    left -= weights[i];
  }
  return chosen;
}

Urn::Urn(std::vector<std::uint64_t> weights)
    : weights_(std::move(weights)), sums_(weights_.size() + 1) {
  for (std::size_t i = 1; i < sums_.size(); ++i) {
    total_ += weights_[i - 1];
    sums_[i] += weights_[i - 1];
    if (i + lowest_bit(i) < sums_.size()) sums_[i + lowest_bit(i)] += sums_[i];
  }
}

std::size_t Urn::take(Stream& stream) {
  std::uint64_t left = stream.below(total_);
  std::size_t index = 0;
  for (std::size_t step = std::bit_floor(weights_.size()); step > 0; step /= 2) {
    // Which way it goes is chance, so a branch would be guessed wrongly half the time.
    const std::uint64_t passed = index + step < sums_.size() ? sums_[index + step] : left + 1;
    const std::uint64_t onward = -static_cast<std::uint64_t>(passed <= left);
    index += step & onward;
    left -= passed & onward;
  }
  for (std::size_t i = index + 1; i < sums_.size(); i += lowest_bit(i)) sums_[i] -= weights_[index];
  total_ -= weights_[index];
  return index;
}

std::vector<std::size_t> shuffled(std::size_t count, Stream& stream) {
  Urn urn(std::vector<std::uint64_t>(count, 1));
  std::vector<std::size_t> order(count);
  for (std::size_t& index : order) index = urn.take(stream);
  return order;
}

}  // namespace goblinpress
