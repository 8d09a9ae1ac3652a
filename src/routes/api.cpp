#include "routes/api.hpp"

#include <utility>

#include "engine/file_names.hpp"
#include "engine/kit_writer.hpp"
#include "engine/plan.hpp"
#include "routes/asked.hpp"
#include "routes/edit_api.hpp"
#include "routes/pictures.hpp"
#include "routes/preview.hpp"
#include "routes/share.hpp"
#include "routes/zip.hpp"

namespace goblinpress {
namespace {

Request request_in(const Engine& engine, const Value& asked) {
  return printing_of(engine, saved_in(asked), asked.get("print", Record{}));
}

// Keeps a job's files in memory.
class Replies : public Receiver {
 public:
  void open(const std::string& path, Format /*format*/) override {
    files.push_back({media_type(path), {}, path});
  }
  void write(std::string_view bytes) override { files.back().bytes += bytes; }
  void close() override {}
  void progress(int done, int all) override {
    if (tell_progress != nullptr) tell_progress(done, all);
  }

  std::vector<Reply> files;
};

Reply file_from(const Engine& engine, const Request& request, int which = 0) {
  Replies replies;
  engine.print(request, replies);
  if (which >= std::ssize(replies.files)) throw UsageError("that page has no back");
  return replies.files[which];
}

Reply as_json(const Engine& engine, Request request) {
  request.format = "json";
  return {"application/json", file_from(engine, request).bytes};
}

// So that two layouts of one sheet do not download under one name.
std::string stem_of(const Engine& engine, const Run& run) {
  const bool usual = !run.layout || *run.layout == engine.design().layouts_for(run.kind).front();
  return usual ? run.kind : run.kind + "-" + *run.layout;
}

// Cuts the request down to the sheets on one piece of paper.
void narrow(const Engine& engine, Request& request, const Value& asked) {
  const Plan plan(engine.design(), request);
  const int page = asked.get("page", 1).integer_between(1, plan.printouts());
  const Printout printout = plan.printout(page - 1);
  request.printing.optional.insert("gap");  // it may be for the other pages
  // Packed by themselves, these pieces might lie otherwise.
  if (printout.packed) {
    request.only_printout = page - 1;
    request.stem += "-" + std::to_string(page);
    return;
  }
  Run run = *printout.section().run;
  const int skipped = printout.sheets.front().number - run.start;
  run.start += skipped;
  run.count = static_cast<int>(printout.sheets.size());
  if (!run.numbers.empty())
    run.numbers = {run.numbers.begin() + skipped, run.numbers.begin() + skipped + run.count};
  request.stem = stem_of(engine, run) + "-" + std::to_string(run.own_number(run.start));
  request.runs = {std::move(run)};
}

Reply roll(const Engine& engine, const Value& asked) {
  asked.allow_only({"roll"});
  return as_json(engine, order_from(engine, asked.at("roll")));
}

Reply open(const Engine& engine, const Value& asked) {
  asked.allow_only({"name", "text"});
  const File file = file_of(asked.at("name").text(), asked.at("text").text());
  return as_json(engine, printing_of(engine, within_limit(read_saved(file)), Record{}));
}

Reply pages(const Engine& engine, const Value& asked) {
  asked.allow_only({"saved", "print"});
  const Saved saved = saved_in(asked);
  const Request request = printing_of(engine, saved, asked.get("print", Record{}));
  return json_reply(Record{{"pages", page_list(Plan(engine.design(), request), saved.sheets)}});
}

Reply preview(const Engine& engine, const Value& asked) {
  asked.allow_only({"saved", "print", "page"});
  Request request = request_in(engine, asked);
  narrow(engine, request, asked);
  return json_reply(preview_of(engine.design(), request));
}

Request download_request(const Engine& engine, const Value& asked) {
  asked.allow_only({"saved", "print", "format", "page", "back", "all"});
  Request request = request_in(engine, asked);
  request.format = asked.get("format", "pdf").text();
  const Plan plan(engine.design(), request);
  if (plan.paged() && request.stem == request.runs.front().kind)
    request.stem = stem_of(engine, request.runs.front());
  if (plan.pictures() && !plan.assembles() && !asked.get("all", false).boolean())
    narrow(engine, request, asked);
  return request;
}

Reply archive_of(const Replies& replies, const Request& request) {
  const std::string name = output_path(request, ".zip").string();
  return {media_type(name), zip_of(replies.files), name};
}

Reply download(const Engine& engine, const Value& asked) {
  const Request request = download_request(engine, asked);
  const Plan plan(engine.design(), request);
  // One page of a sheet's pieces may be several pictures.
  const bool several = plan.pictures() && (plan.assembles() ||
                                           plan.printout(0).section().layout->has_several_pieces());
  if (!several && !asked.get("all", false).boolean())
    return file_from(engine, request, asked.get("back", false).boolean() ? 1 : 0);
  Replies replies;
  engine.print(request, replies);
  return archive_of(replies, request);
}

Reply kit(const Engine& engine, const Value& asked) {
  asked.allow_only({"saved", "print", "bundle"});
  Request request = request_in(engine, asked);
  // What follows the bundle's name tells one kit from another.
  const std::string& bundle = asked.at("bundle").text();
  request.stem =
      "kit" + (request.stem.starts_with(bundle) ? request.stem.substr(bundle.size()) : "");
  Replies replies;
  print_kit(engine, kit_named(engine.game().pack(), bundle), request, replies);
  return archive_of(replies, request);
}

Reply warnings(const Engine& engine, const Value& asked) {
  return json_reply(
      Record{{"notes", warnings_of(engine.design(), download_request(engine, asked))}});
}

}  // namespace

const std::map<std::string, Job>& jobs() {
  static const std::map<std::string, Job> all{
      {"roll", roll},        {"open", open},           {"reroll", reroll_route},
      {"set", set_route},    {"follow", follow_route}, {"choices", choices_route},
      {"pages", pages},      {"preview", preview},     {"download", download},
      {"kit", kit},          {"warnings", warnings},   {"pictures", pictures_of_choices},
      {"share", share_route}};
  return all;
}

}  // namespace goblinpress
