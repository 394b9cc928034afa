from textual import events


class Keyboard:
    """Drives the app by keys alone, and reads only what is on the screen."""

    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @classmethod
    async def at(cls, pilot):
        """Once the first screen is up."""
        while len(pilot.app.screen_stack) < 2:
            await pilot.pause()
        await (user := cls(pilot)).settle()
        return user

    async def settle(self):
        await self.pilot.pause()
        await self.app.workers.wait_for_complete()
        await self.pilot.pause()

    async def press(self, *keys):
        for key in keys:
            await self.pilot.press(key)
            await self.settle()

    async def paste(self, text):
        await self.press("home")
        self.app.post_message(events.Paste(text))
        await self.pilot.pause()

    async def send(self, text):
        await self.paste(text)
        await self.press("enter")

    def sees(self, *texts):
        screen = "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())
        assert all(text in screen for text in texts), screen
        return screen
