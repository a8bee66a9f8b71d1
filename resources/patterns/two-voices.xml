<!-- Two spirals that turn against each other, and needles. -->
<bulletml>
  <action label="top1">
    <repeat>
      <times>9999</times>
      <action>
        <fire><direction type="sequence">360 / 4 + 9.1</direction><speed>1.3 + $rank * 0.4</speed><bullet label="rice"/></fire>
        <repeat>
          <times>3</times>
          <action>
            <fire><direction type="sequence">360 / 4</direction><speed>1.3 + $rank * 0.4</speed><bullet label="rice"/></fire>
          </action>
        </repeat>
        <wait>12 - $rank * 8.5</wait>
      </action>
    </repeat>
  </action>
  <action label="top2">
    <repeat>
      <times>9999</times>
      <action>
        <fire><direction type="sequence">360 / 4 - 7.3</direction><speed>1.1 + $rank * 0.3</speed><bullet label="pellet"/></fire>
        <repeat>
          <times>3</times>
          <action>
            <fire><direction type="sequence">360 / 4</direction><speed>1.1 + $rank * 0.3</speed><bullet label="pellet"/></fire>
          </action>
        </repeat>
        <wait>12 - $rank * 8.5</wait>
      </action>
    </repeat>
  </action>
  <action label="top3">
    <repeat>
      <times>9999</times>
      <action>
        <wait>170</wait>
        <fire>
          <direction type="aim">0</direction>
          <speed>1.9 + $rank * 0.5</speed>
          <bullet label="needle"/>
        </fire>
        <repeat>
          <times>1 + $rank * 3</times>
          <action>
            <wait>5</wait>
            <fire>
              <direction type="aim">$rand * 16 - 8</direction>
              <speed>1.9 + $rank * 0.5</speed>
              <bullet label="needle"/>
            </fire>
          </action>
        </repeat>
      </action>
    </repeat>
  </action>
</bulletml>
