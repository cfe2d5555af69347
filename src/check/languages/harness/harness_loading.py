"""Loads a student's files so that a prompt or a demonstration in them stops nothing."""

from __future__ import annotations

import __future__

import ast
import collections
import importlib.machinery
import os
import re
import sys
import types
import warnings
from collections.abc import Iterator

import harness_limits as limits
from harness_errors import describe_error
from harness_listing import NOT_PROGRAMS, Entry
from harness_queues import METHODS, CannotFill
from harness_terminal import Terminal
from harness_textbook import JUDGES_IMPORTS

CELL_MARK = "# %% cell "  # From submission/notebook.cpp.
SECONDS_FOR_A_STATEMENT = 0.5
SET_UP = (*NOT_PROGRAMS, ast.Assign, ast.AnnAssign)
OTHER_TYPES_METHODS = {"get", *METHODS["add"], *METHODS["take"], *METHODS["size"],
                       *dir(collections.deque), *dir(str)}


def compiled(statements: list[ast.stmt], path: str) -> types.CodeType:
    lazy_hints = __future__.annotations.compiler_flag  # `List[str]` then needs no import.
    code: types.CodeType = compile(ast.Module(statements, []), path, "exec", lazy_hints)
    return code


def is_main_guard(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.If) and "__main__" in ast.dump(statement.test)


class Source:
    """One file, as the statements of its top level."""

    def __init__(self, path: str) -> None:
        self.path = os.path.abspath(path)
        with open(path, encoding="utf-8-sig", errors="replace") as file:
            text = file.read()
        self.broken_cells: list[SyntaxError] = []
        is_notebook = path.endswith(".ipynb")
        self.tree = self.parse_cells(text) if is_notebook else ast.parse(text, self.path)
        limits.add_steps(self.tree)
        self.statements: list[ast.stmt] = []
        for statement in self.tree.body:
            self.statements.append(statement)
            if isinstance(statement, ast.If) and is_main_guard(statement):
                self.statements += [inner for inner in statement.body if isinstance(inner, SET_UP)]
        self.codes = {statement: compiled([statement], self.path) for statement in self.statements}
        self.abandoned: set[ast.stmt] = set()

    def parse_cells(self, text: str) -> ast.Module:
        """As in Jupyter, a cell that is not Python does not stop the others."""
        statements: list[ast.stmt] = []
        lines_before = 0
        for cell in re.split(f"(?m)^(?={CELL_MARK})", text):
            try:
                tree = ast.parse("\n" * lines_before + cell, self.path)
                compiled(tree.body, self.path)
                statements += tree.body
            except SyntaxError as error:
                self.broken_cells.append(error)
            lines_before += cell.count("\n")
        return ast.Module(statements, [])

    def prepare(self, module: types.ModuleType) -> None:
        module.__file__ = self.path
        names = [node.name for node in self.statements if isinstance(node, ast.ClassDef)]
        if "Solution" in names:
            exec(JUDGES_IMPORTS, vars(module))


class Project:
    """The files in the current folder."""

    def __init__(self) -> None:
        self.folder = os.getcwd()
        self.sources: dict[str, Source] = {}
        self.used: dict[str, Source] = {}  # By the callable that was loaded last.
        self.entry: Entry | None = None
        self.is_quick = False
        self.runs_imports_whole = False
        self.failed_import: BaseException | None = None
        self.module_names: set[str] = set()
        warnings.simplefilter("ignore", SyntaxWarning)
        sys.path_hooks.insert(0, self.find_in)
        sys.path_importer_cache.clear()

    def source(self, path: str) -> Source:
        name = os.path.relpath(path, self.folder)
        if name not in self.sources:
            self.sources[name] = Source(path)
        return self.sources[name]

    def find_in(self, folder: str) -> importlib.machinery.FileFinder:
        if not os.path.abspath(folder).startswith(self.folder):
            raise ImportError
        project = self

        class Loader(importlib.machinery.SourceFileLoader):
            def exec_module(self, module: types.ModuleType) -> None:
                project.module_names.add(module.__name__)
                run = project.run_whole if project.runs_imports_whole else project.run_set_up
                run(project.source(self.path), module)

        return importlib.machinery.FileFinder(folder, (Loader, [".py"]))

    def new_module(self, name: str, path: str) -> types.ModuleType:
        for old in self.module_names:
            sys.modules.pop(old, None)
        self.failed_import = None
        # As a member of a package, the file may use relative imports.
        package = sys.modules["submission"] = types.ModuleType("submission")
        package.__path__ = [self.folder]
        module = sys.modules[name] = types.ModuleType(name)
        module.__package__ = ".".join(["submission", *path.split("/")[:-1]])
        return module

    def load(self, entry: Entry, is_quick: bool) -> types.ModuleType:
        """If `is_quick`, it runs nothing but definitions and assignments."""
        if entry is not self.entry:
            self.used = {}
        self.entry = entry
        self.is_quick = is_quick
        self.runs_imports_whole = False
        module = self.new_module("submission.checked", entry.file)
        with Terminal("", keeps_print=False, refuses_input=True):
            self.run_set_up(self.source(entry.file), module)
        return module

    def run_program(self, path: str, arguments: list[str], runs_imports_whole: bool) -> None:
        self.entry = None
        self.runs_imports_whole = runs_imports_whole
        self.is_quick = False
        sys.argv = [path, *arguments]
        source = self.source(path)
        ours = sys.modules["__main__"]
        module = self.new_module("__main__", path)
        try:
            self.run_whole(source, module)
        finally:
            sys.modules["__main__"] = ours

    def run_whole(self, source: Source, module: types.ModuleType) -> None:
        source.prepare(module)
        for statement in source.tree.body:
            exec(source.codes[statement], vars(module))

    def is_left_out(self, statement: ast.stmt, source: Source) -> bool:
        if isinstance(statement, NOT_PROGRAMS):
            return False
        if statement in source.abandoned or (self.is_quick and not isinstance(statement, SET_UP)):
            return True
        # A demonstration could leave players behind in a global queue.
        checked_name = self.entry and (self.entry.name or self.entry.owner)
        return checked_name in source.codes[statement].co_names

    def run_set_up(self, source: Source, module: types.ModuleType) -> None:
        self.used[os.path.relpath(source.path, self.folder)] = source
        source.prepare(module)
        for statement in source.statements:
            if self.is_left_out(statement, source):
                continue
            try:
                with limits.Allowance(SECONDS_FOR_A_STATEMENT):
                    exec(source.codes[statement], vars(module))
            except BaseException as error:
                if isinstance(statement, NOT_PROGRAMS):
                    self.failed_import = self.failed_import or error
                elif not self.is_quick:
                    source.abandoned.add(statement)

    def blame(self, error: BaseException, arguments: list[object]) -> dict[str, object]:
        name = getattr(error, "name", None)
        if isinstance(error, CannotFill):
            return describe_error(error, "not_called")
        if isinstance(error, (NameError, AttributeError)) and self.failed_import:
            return describe_error(self.failed_import)
        if isinstance(error, NameError) and self.entry and name in self.names_at_the_top():
            return describe_error(error, "not_loaded")
        if isinstance(error, AttributeError) and self.wants_other_type(error, arguments):
            return describe_error(error, "not_called")
        return describe_error(error)

    def wants_other_type(self, error: AttributeError, arguments: list[object]) -> bool:
        """Whether it takes the players as a queue, as one text, or as objects that have names."""
        if any(error.obj is given for given in arguments):
            return error.name in OTHER_TYPES_METHODS or error.name in self.names_of_members()
        return isinstance(error.obj, str) and "name" in str(error.name).lower()

    def nodes(self) -> Iterator[ast.AST]:
        return (node for source in self.used.values() for node in ast.walk(source.tree))

    def names_at_the_top(self) -> set[str]:
        """The global variables that the program would have set, had it all been run."""
        names = {name for node in self.nodes() if isinstance(node, ast.Global)
                 for name in node.names}
        for source in self.used.values():
            for statement in source.tree.body:
                if not isinstance(statement, NOT_PROGRAMS):
                    names.update(node.id for node in ast.walk(statement)
                                 if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store))
        return names

    def names_of_members(self) -> set[str]:
        return {node.name if isinstance(node, ast.FunctionDef) else node.attr
                for node in self.nodes() if isinstance(node, ast.FunctionDef)
                or isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)}
