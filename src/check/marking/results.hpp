#pragma once

// A marked class as text, CSV and JSON, and each student's feedback.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "check/marking/marked_class.hpp"
#include "output/sink.hpp"

namespace hotpotato::check::marking {

/// How much of the teacher's attention a student needs. The first three are to be looked at.
enum class Need { no_mark, loose_end, doubtful_mark, lost_marks, none };

Need need_of(const Result& result);

inline bool needs_a_look(const Result& result) { return need_of(result) < Need::lost_marks; }

/// Why a student with a loose end needs a look, in full sentences.
std::string loose_ends_of(const Result& result);

/// The notices, and then a line for each student.
void write_result_lines(const MarkedClass& marked, output::Sink& out);

void write_marks_csv(const MarkedClass& marked, output::Sink& out);

void write_results_json(const MarkedClass& marked, output::Sink& out);

/// For that student to read.
void write_feedback(const Result& result, const Scheme& scheme, output::Sink& out);

/// The name of a student's feedback in feedback.zip. It is empty if their system takes none, or
/// if they have this mark already and there is nothing new to tell.
std::string name_in_feedback_zip(const MarkedClass& marked, const Result& result);

bool has_feedback_zip(const MarkedClass& marked);

/// What the teacher does with the files, in full sentences.
std::string how_to_give_back(const MarkedClass& marked);

/// "60 students from Canvas: 41 pass, 15 fail, 4 unchecked"
std::string tally_of(const MarkedClass& marked);

/// The mistakes, or else the first finding of work that did not pass.
std::string remark_of(const Report& report);

/// All that we chose or changed on the way to checking this student's work.
std::vector<std::string> notes_of(const Student& student);

/// "1 student" or "2 students"
std::string number_of(std::size_t count, std::string_view noun);

}  // namespace hotpotato::check::marking
