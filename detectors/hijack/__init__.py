"""Who asked for this action?"""
