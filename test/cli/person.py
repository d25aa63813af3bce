"""A person at the keyboard, who reads the questions off the screen."""
import re
import subprocess

PROMPTS = ("quit) ", "or undo. ")


class Interview:
    def __init__(self, command, *arguments):
        self.process = subprocess.Popen([command, "ask", *map(str, arguments)], encoding="utf-8",
                                        stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.screen = ""
        self.read()

    def read(self):
        self.screen = ""
        while not self.screen.endswith(PROMPTS) and (letter := self.process.stdout.read(1)):
            self.screen += letter

    def say(self, reply):
        print(reply, file=self.process.stdin, flush=True)
        self.read()

    @property
    def shown(self):
        """The names of the rows in the question on the screen, if there is one."""
        return re.findall(r"\[\d\] (.+?)(?=  |\n)", self.screen)

    def answer_until_stop(self, value):
        asked = 0
        while self.shown:
            self.say(1 + self.shown.index(max(self.shown, key=value)))
            asked += 1
        return asked

    def finish(self):
        self.screen += self.process.communicate(timeout=60)[0]
        assert self.process.returncode == 0
        return re.search("Recommendation: (.*)", self.screen)[1]
