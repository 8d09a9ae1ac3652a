// What a front asks the engine for.
#pragma once

#include <ctime>
#include <functional>
#include <optional>
#include <set>
#include <string>

#include "base/cancel.hpp"
#include "base/value.hpp"
#include "page/fold.hpp"
#include "page/paper.hpp"
#include "page/picture_grid.hpp"

namespace goblinpress {

constexpr int most_sheets = 1'000'000;
constexpr int last_start = 1'000'000'000;
constexpr int most_pdf_pages = 30'000;
constexpr int most_booklet_pages = 400;
constexpr int most_dpi = 1200;
constexpr int usual_dpi = 300;
constexpr int usual_pixels_a_square = 140;

class Deck;

enum class Format { pdf, png, svg, json, toml, md, dd2vtt };

// Sheets of one kind in one layout.
struct Run {
  // A run counts on from its start, and this is the number of the sheet that it has counted to.
  int own_number(int counted) const {
    return numbers.empty() ? counted : numbers.at(counted - start);
  }

  std::string kind;
  std::optional<std::string> layout;  // the kind's usual one, if absent
  int start = 1;
  int count = 1;
  std::function<Value(int number)> sheet;  // called from any thread
  std::string section;                     // a bookmark for the runs from here on
  bool repeats = false;                    // an earlier run has these sheets too
  // Where they are rolled: a sheet with its record, and then what is to be set on it.
  std::function<Value(int number)> recorded{};
  std::function<Value(const Value& sheet, std::vector<Diagnostic>& notes)> amended{};
  std::vector<int> numbers{};  // its sheets' own, where they need not follow one another
  std::string needs{};         // a field, without which saved sheets skip this run
  bool packed = false;         // it shares paper with the packed runs next to it
  const Deck* deck = nullptr;  // whose rows the sheets are made from, if they are not saved ones
};

struct Printing {
  Paper paper = paper_named("a4");
  std::string theme = "color";
  Record options;  // templates see these as `options`
  std::optional<std::string> backend;
  bool fillable = false;
  bool cmyk = false;
  bool crop_marks = false;
  std::optional<double> bleed;  // in points
  std::optional<Flip> duplex;
  std::optional<double> gap;  // in points
  std::optional<Fold> fold;
  std::optional<PictureGrid> grid;
  std::optional<int> dpi;
  bool board = false;  // only the board on each page, at one inch a square

  // The options behind all these, as a saved file keeps them.
  Record chosen;
  // Those that only a saved file asked for. They are passed over where they do not suit.
  std::set<std::string> optional;
};

struct Request {
  std::vector<Run> runs;
  std::string seed;
  Record others;  // kept beside the seed in a saved file
  Printing printing;

  std::string stem;  // starts the default file name
  std::optional<std::string> output;
  std::optional<std::string> format;
  bool split = false;
  std::optional<int> only_printout;  // from 0, just as it is among all the others
  int jobs = 1;
  CancelToken cancel;
  std::function<std::time_t()> now = [] { return std::time_t{0}; };  // a PDF's date
};

// Where a job's bytes and news go. It is always called on the thread that asked.
class Receiver {
 public:
  virtual ~Receiver() = default;

  // One file at a time. The path "-" is the front's own output.
  virtual void open(const std::string& path, Format format) = 0;
  virtual void write(std::string_view bytes) = 0;
  virtual void close() = 0;
  // Before a file that is to go in a folder of the job's own.
  virtual void folder(const std::string& /*path*/) {}

  virtual void sheet(int /*number*/, const std::string& /*title*/) {}
  virtual void warning(const Diagnostic& /*warning*/) {}
  virtual void progress(int /*done*/, int /*all*/) {}
};

}  // namespace goblinpress
